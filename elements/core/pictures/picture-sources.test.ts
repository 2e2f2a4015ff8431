import { expect } from 'chai';
import { serve } from '../../../test/runner/commands.js';
import { png, pngFile, rowsOf } from '../../../test/support/png.js';
import {
  BLUE,
  codes,
  expectClean,
  expectColor,
  expectDiagnostic,
  frames,
  GREEN,
  messages,
  mount,
  page,
  pass,
  pixelIn,
  RED,
  until,
  WHITE,
} from '../../../test/support/scene.js';

const CORNERS = [RED, GREEN, BLUE, WHITE];
const quarters = (side = 8) =>
  rowsOf(side, side, (x, y) => CORNERS[+(x >= side / 2) + 2 * +(y >= side / 2)]);
const QUARTER_SHAPES = ['red', 'lime', 'blue', 'white']
  .map((fill, i) => `<rect x="${i % 2}" y="${i >> 1}" width="1" height="1" fill="${fill}"/>`)
  .join('');
const svg = (attributes: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${QUARTER_SHAPES}</svg>`;
const svgUrl = (text: string) => `data:image/svg+xml;base64,${btoa(text)}`;

const drawn = (attributes: string) =>
  `<texture-2d id="t" ${attributes}></texture-2d><draw-texture use="t"></draw-texture>`;
const read = (attributes: string, color = 'texture(t, v_uv)', more = '') =>
  pass(color, `uniform sampler2D t; ${more}`, `<texture-2d name="t" ${attributes}></texture-2d>`);

async function expectQuarters(canvas, near = 0) {
  for (const [i, color] of CORNERS.entries())
    await expectClean(canvas, color, i % 2 ? 7 - near : near, i >> 1 ? 7 - near : near);
}
const shows = (canvas, color: number[]) => async () =>
  pixelIn(await canvas.toImageData(), 4, 4).every((value, i) => Math.abs(value - color[i]) < 40);

describe('sources of pictures', () => {
  for (const scene of [drawn, read]) {
    it(`shows all of an SVG with only a viewBox, sharply, when ${scene.name}`, async () => {
      const text = svg('viewBox="0 0 2 2"');
      const served = await serve(text, { headers: { 'content-type': 'image/svg+xml' } });
      for (const src of [svgUrl(text), served, '#styled'])
        for (const size of ['', 'width="8"', 'width="16" height="8"']) {
          const beside = `<img id="styled" style="width: 5px; height: 40px" src="${svgUrl(text)}">`;
          await expectQuarters(await mount(scene(`src="${src}" ${size}`), '', beside), 3);
        }
      const small = svgUrl(svg('viewBox="0 0 2 2" width="2" height="2"'));
      await expectQuarters(await mount(scene(`src="${small}" width="8" height="8"`)), 3);
    });

    it(`shows all of a responsive image when ${scene.name}`, async () => {
      const url = URL.createObjectURL(await pngFile(quarters()));
      for (const image of [
        `<img id="i" srcset="${url} 2x">`,
        `<img id="i" srcset="${url} 8w" sizes="64px" width="3" loading="lazy" hidden>`,
        `<picture id="i"><source srcset="${url} 4x"><img></picture>`,
      ]) {
        const canvas = await mount(scene('src="#i"'), '', image);
        await expectQuarters(canvas, 3);
        canvas.parentElement.remove();
      }
    });

    it(`shows a bitmap upright and with its alpha when ${scene.name}`, async () => {
      const canvas = await mount(scene(''));
      const file = await pngFile(rowsOf(8, 8, (_, y) => (y < 4 ? [255, 0, 0, 128] : BLUE)));
      canvas.querySelector('texture-2d').source = await createImageBitmap(file);
      // A pass is opaque, and there the red shows that it was not multiplied by its alpha.
      await expectClean(canvas, [255, 0, 0, scene === drawn ? 128 : 255], 4, 0);
      await expectClean(canvas, BLUE, 4, 7);
    });
  }

  it('keeps the proportions when one side is given', async () => {
    const attributes = `src="${await png(rowsOf(8, 4, () => RED))}" width="4"`;
    await expectClean(
      await mount(read(attributes, 'vec4(0, textureSize(t, 0) == ivec2(4, 2), 0, 1)')),
      GREEN,
    );
  });

  it('follows the candidate that an image chooses', async () => {
    const [red, green] = [await png([[RED]]), await png([[GREEN]])];
    const beside = `<picture><source media="not all" srcset="${green}"><img id="i" src="${red}"></picture>`;
    const canvas = await mount(drawn('src="#i"'), '', beside);
    await expectClean(canvas, RED);
    document.querySelector('source')!.media = 'all';
    await until(shows(canvas, GREEN));
  });

  it('follows an image that is given as a property, also from an iframe', async () => {
    const canvas = await mount(drawn(''), '', '<iframe></iframe>');
    const image = document.querySelector('iframe')!.contentDocument!.createElement('img');
    image.src = await png([[RED]]);
    canvas.querySelector('texture-2d').source = image;
    await expectClean(canvas, RED);
    image.src = await png([[GREEN]]);
    await until(shows(canvas, GREEN));
  });

  it("shows an <svg> of the page in the page's colours, and follows those and edits", async () => {
    const canvas = await mount(
      drawn('src="#icon"'),
      '',
      '<style>#icon rect { fill: currentColor }</style><p style="color: red"><svg id="icon" style="display: none" viewBox="0 0 1 1"><rect width="1" height="1"/></svg></p>',
    );
    await expectClean(canvas, RED);
    const icon = document.getElementById('icon')!;
    icon.parentElement!.style.color = 'lime';
    await until(shows(canvas, GREEN));
    icon.firstElementChild!.setAttribute('color', 'blue');
    await until(shows(canvas, BLUE));
    icon.innerHTML = '<use href="#elsewhere"/>';
    await frames();
    await expectDiagnostic(canvas, 'unsupported', '#elsewhere');
  });

  it('turns a photograph as its EXIF orientation says, scaled or not', async () => {
    const painter = new OffscreenCanvas(32, 16).getContext('2d')!;
    painter.putImageData(
      new ImageData(
        new Uint8ClampedArray(rowsOf(32, 16, (x) => (x < 16 ? RED : BLUE)).flat(2)),
        32,
      ),
      0,
      0,
    );
    const jpeg = await painter.canvas.convertToBlob({ type: 'image/jpeg', quality: 1 });
    // An APP1 segment with the one tag 0x112 set to 6: a quarter turn clockwise.
    const exif = [
      255, 225, 0, 34, 69, 120, 105, 102, 0, 0, 77, 77, 0, 42, 0, 0, 0, 8, 0, 1, 1, 18, 0, 3, 0, 0,
      0, 1, 0, 6, 0, 0, 0, 0, 0, 0,
    ];
    const url = URL.createObjectURL(
      new Blob([jpeg.slice(0, 2), new Uint8Array(exif), jpeg.slice(2)]),
    );
    for (const more of ['', 'width="8"', 'raw', 'raw width="8"']) {
      const image = await (await mount(read(`src="${url}" ${more}`))).toImageData();
      expectColor(pixelIn(image, 7, 0), RED, more, 8);
      expectColor(pixelIn(image, 0, 7), BLUE, more, 8);
    }
  });

  it('tells a file that is missing from one that is no picture', async () => {
    await expectDiagnostic(await mount(drawn('src="/nowhere.png"')), 'load-failed', '404');
    const canvas = await mount(drawn(`src="${await serve('text')}"`));
    await expectDiagnostic(canvas, 'load-failed', 'It is there');
    expect(messages(canvas)).not.to.contain('missing');
    const video = '<video id="v"><source src="/nowhere.webm"></video>';
    await expectDiagnostic(await mount(drawn('src="#v"'), '', video), 'load-failed', '404');
  });

  it('shows what there is of a file that is cut short, or says that it is', async () => {
    const noisy = rowsOf(128, 128, (x, y) => (y < 32 ? RED : [x * y, x ^ y, x * x + y, 255]));
    const file = await pngFile(noisy);
    const url = URL.createObjectURL(file.slice(0, file.size * 0.8, file.type));
    for (const more of ['', 'raw width="8"']) {
      const canvas = await mount(drawn(`src="${url}" ${more}`));
      const image = await canvas.toImageData();
      if (codes(canvas).length) expect(messages(canvas)).to.match(/cut short|whole picture/);
      else expectColor(pixelIn(image, 4, 0), RED);
      canvas.querySelector('texture-2d').src = await png([[GREEN]]);
      await expectClean(canvas, GREEN);
    }
  });

  it('does not call a file missing when the request for it was blocked', async () => {
    const policy = { 'Content-Security-Policy': "connect-src 'none'" };
    const script = `import { fetchBytes } from '/src/loaders/fetch.ts';
      fetchBytes('/package.json').catch(({ message }) => parent.postMessage(message));`;
    const url = await serve(`<script type="module">${script}</script>`, { headers: policy });
    const said = new Promise<MessageEvent>((resolve) =>
      addEventListener('message', resolve, { once: true }),
    );
    page(`<iframe src="${url}"></iframe>`);
    expect((await said).data)
      .to.contain('Content-Security-Policy')
      .and.not.to.contain('missing');
  });

  describe('videos', () => {
    before(function () {
      // WebKit's GTK port has no way to make a video without a file.
      if (/Version\/.*Safari/.test(navigator.userAgent)) this.skip();
    });

    function camera(color: string, width = 160, height = 120) {
      const source = Object.assign(document.createElement('canvas'), { width, height });
      const painter = source.getContext('2d')!;
      const paint = () => Object.assign(painter, { fillStyle: color }).fillRect(0, 0, 999, 999);
      return { source, paint, stream: source.captureStream() };
    }
    const untilShown = (canvas, { paint }, color: number[]) =>
      until(() => (paint(), shows(canvas, color)()));

    for (const hasCallback of [true, false])
      it(`follows a stream that comes later, is swapped and changes size, ${hasCallback ? 'with' : 'without'} frame callbacks`, async () => {
        const sized = 'texture(t, v_uv) + vec4(0, textureSize(t, 0).x == 64, 0, 0)';
        const canvas = await mount(
          read('src="#v"', sized),
          '',
          '<video id="v" muted autoplay></video>',
        );
        expect(
          (await expectDiagnostic(canvas, 'missing-value', 'no source yet')).severity,
        ).to.equal('warning');
        const video = document.querySelector('video')!;
        if (!hasCallback) Object.assign(video, { requestVideoFrameCallback: undefined });
        const [red, blue] = [camera('red'), camera('blue')];
        video.srcObject = red.stream;
        await untilShown(canvas, red, RED);
        expect(codes(canvas)).to.deep.equal([]);
        video.srcObject = blue.stream;
        await untilShown(canvas, blue, BLUE);
        blue.source.width = 64;
        await untilShown(canvas, blue, [0, 255, 255, 255]);
        const paint = () =>
          Object.assign(blue.source.getContext('2d')!, { fillStyle: 'black' }).fillRect(
            0,
            0,
            999,
            999,
          );
        await untilShown(canvas, { paint }, GREEN);
      });

    it('plays a file whose address does not tell that it is a video', async () => {
      const { paint, stream } = camera('red');
      const recorder = new MediaRecorder(stream, { mimeType: 'video/webm' });
      const chunks: Blob[] = [];
      recorder.ondataavailable = ({ data }) => data.size && chunks.push(data);
      recorder.start(50);
      await until(() => (paint(), chunks.length > 2));
      await new Promise((resolve) => ((recorder.onstop = resolve), recorder.stop()));
      const url = URL.createObjectURL(new Blob(chunks, { type: 'video/webm' }));
      const canvas = await mount(drawn(`src="${url}"`));
      await until(shows(canvas, RED));
      expect(messages(canvas)).to.equal('');
    });

    it('shows a stream that is stored larger than it says, as a small camera picture is', async () => {
      const red = camera('red', 320, 240);
      const video = Object.assign(page('<video muted autoplay></video>').querySelector('video')!, {
        srcObject: red.stream,
      });
      await until(() => (red.paint(), video.readyState > 1));
      // Not every browser has a fake camera, so the video only reports the smaller size.
      Object.defineProperties(video, { videoWidth: { value: 160 }, videoHeight: { value: 120 } });
      const canvas = await mount(drawn(''));
      canvas.querySelector('texture-2d').source = video;
      await untilShown(canvas, red, RED);
      expect(messages(canvas)).to.equal('');
    });
  });
});
