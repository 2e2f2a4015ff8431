import { expect } from 'chai';
import { allocations, named, recordGl } from '../../../test/support/gl-spy.js';
import {
  BLUE,
  CLEAR,
  expectClean,
  expectDiagnostic,
  expectPixel,
  frames,
  messages,
  mount,
  page,
  RED,
  until,
} from '../../../test/support/scene.js';

const [WIDTH, HEIGHT] = [512, 128];
const SIZE = `width="${WIDTH}" height="${HEIGHT}"`;
const ICONS = '/node_modules/lucide-static/font/lucide.woff2';
const ICON = '\ue0f2';
const label = (text: string, attributes = '') =>
  `<text-label ${attributes} x="20" y="70" font="48px sans-serif">${text}</text-label>`;

/** The share of ink that is not where Canvas 2D puts it, give or take a pixel. */
async function difference(canvas, draw: (context) => void): Promise<number> {
  const reference = Object.assign(document.createElement('canvas'), {
    width: WIDTH,
    height: HEIGHT,
  });
  const context = reference.getContext('2d')!;
  Object.assign(context, {
    font: '48px sans-serif',
    textAlign: 'left',
    textRendering: 'geometricPrecision',
  });
  draw(context);
  const pictures = [
    (await canvas.toImageData()).data,
    context.getImageData(0, 0, WIDTH, HEIGHT).data,
  ];
  const around = [-WIDTH, 0, WIDTH].flatMap((row) => [row - 1, row, row + 1]).map((n) => n * 4);
  let [ink, stray] = [0, 0];
  pictures.forEach((one, which) => {
    const other = pictures[1 - which];
    for (let i = 0; i < one.length; i += 4) {
      if (one[i + 3] < 200) continue;
      ink++;
      const matches = (at: number) =>
        other[at + 3] > 100 && [0, 1, 2].every((c) => Math.abs(other[at + c] - one[i + c]) < 64);
      if (!around.some((step) => matches(i + step))) stray++;
    }
  });
  expect(ink, 'ink').to.be.above(50);
  return stray / ink;
}

async function expectLike(canvas, draw: (context) => void) {
  expect(await difference(canvas, draw)).to.be.below(0.01);
  expect(messages(canvas)).to.equal('');
}

describe('text-label', () => {
  for (const [name, text, direction = 'ltr'] of [
    ['kerned Latin', 'AVATAR To office'],
    ['accents and combining marks', 'Ångé e\u0301 o\u0323\u0302 Ж ώ'],
    ['joined Arabic', 'مرحبا بالعالم الجميل جدا', 'rtl'],
    ['Hebrew inside English', 'a שלום 12 עולם b!'],
    ['English inside Hebrew', 'שלום abc 12!', 'rtl'],
    ['brackets and numbers in Arabic', 'قال (ab عن) 12% لك، cd e ثم', 'rtl'],
    ['brackets round both directions', 'a (אב b) גד [c d] e'],
    ['an embedding over several words', 'a \u202eb c d\u202c e'],
    ['keycaps, skin tones and Korean letters apart', '1\ufe0f\u20e3 👍🏽 \u1112\u1161\u11ab ﾊﾟ'],
    ['Devanagari and Thai', 'क्षत्रिय น้ำ'],
    ['Chinese, Japanese and Korean', '漢字 かな 한글'],
    ['emoji', 'a🎨👩‍🚀🇫🇷b'],
    ['emoji in right-to-left text', 'שלום 🎨', 'rtl'],
  ])
    it(`draws ${name} as the browser does`, async () => {
      const canvas = await mount(label(text, 'align="left" fill="blue"'), SIZE);
      await expectLike(canvas, (context) =>
        Object.assign(context, { direction, fillStyle: 'blue' }).fillText(text, 20, 70),
      );
    });

  for (const [name, unit, direction] of [
    ['Arabic', 'مرحبا بالعالم ', 'rtl'],
    ['Hebrew inside English', 'one שלום ', 'ltr'],
    ['Arabic with no spaces', 'مرحبا', 'rtl'],
    ['Thai with no spaces', 'ภาษาไทย', 'ltr'],
  ])
    it(`shapes a long line of ${name} only a few times, and draws its far end`, async () => {
      const text = unit.repeat(1000 / unit.length).trim();
      const { fillText } = CanvasRenderingContext2D.prototype;
      let shaped = 0;
      CanvasRenderingContext2D.prototype.fillText = function (...args) {
        shaped += args[0].length;
        fillText.apply(this, args);
      };
      const canvas = await mount(label(text, 'align="right" x="500"'), SIZE);
      CanvasRenderingContext2D.prototype.fillText = fillText;
      expect(shaped).to.be.below((unit.includes(' ') ? 0.1 : 10) * text.length);
      await expectLike(canvas, (context) =>
        Object.assign(context, { direction, textAlign: 'right' }).fillText(text, 500, 70),
      );
    });

  it('holds as many Arabic characters as a label may have', async () => {
    const canvas = await mount(label('مرحبا بالعالم '.repeat(714), 'x="500"'), SIZE);
    await expectLike(canvas, (context) =>
      Object.assign(context, { direction: 'rtl', textAlign: 'right' }).fillText(
        'مرحبا بالعالم '.repeat(4),
        500,
        70,
      ),
    );
  });

  it('keeps tall marks at the finest resolution', async () => {
    const text = 'A\u0302\u0303\u0304\u0306 g\u0323\u0331';
    const canvas = await mount(label(text, 'resolution="192" y="95"'), SIZE);
    await expectLike(canvas, (context) => context.fillText(text, 20, 95));
  });

  it('draws an outline as wide as the font is tall', async () => {
    const canvas = await mount(label('o', 'x="60" fill="red" stroke="blue"'), SIZE);
    for (const lineWidth of [20, 48]) {
      canvas.firstChild.strokeWidth = lineWidth;
      await expectLike(canvas, (context) => {
        Object.assign(context, {
          lineWidth,
          lineJoin: 'round',
          strokeStyle: 'blue',
          fillStyle: 'red',
        });
        // Several widths, since a stroke wider than its curve leaves holes in some browsers.
        for (; context.lineWidth > 4; context.lineWidth -= 4) context.strokeText('o', 60, 70);
        context.fillText('o', 60, 70);
      });
    }
  });

  it('is placed to the pixel far from the origin', async () => {
    const far = 1.7e12;
    const canvas = await mount(
      `<camera-2d center="${far + WIDTH / 2} ${HEIGHT / 2 - far}"></camera-2d>` +
        label('Far', `x="${far + 20}" y="${70 - far}"`) +
        `<model-transform position="${far} ${-far}">${label('away', 'x="200"')}</model-transform>`,
      SIZE,
    );
    await expectLike(
      canvas,
      (context) => (context.fillText('Far', 20, 70), context.fillText('away', 200, 70)),
    );
  });

  it('aligns each line, and the block', async () => {
    const canvas = await mount(
      label('\n  Wide line<br>ii\n', 'x="250" align="center" line-height="1"'),
      SIZE,
    );
    const lines = (textAlign: string, shift: (metrics) => number) => (context) => {
      const y = 70 + shift(context.measureText('x'));
      Object.assign(context, { textAlign }).fillText('Wide line', 250, y);
      context.fillText('ii', 250, y + 48);
    };
    await expectLike(
      canvas,
      lines('center', () => 0),
    );
    Object.assign(canvas.firstChild, { align: 'end', baseline: 'bottom' });
    await expectLike(
      canvas,
      lines('right', (metrics) => -48 - metrics.fontBoundingBoxDescent),
    );
    Object.assign(canvas.firstChild, { align: 'start', baseline: 'top' });
    await expectLike(
      canvas,
      lines('left', (metrics) => metrics.fontBoundingBoxAscent),
    );
  });

  it('keeps a one-pixel edge under a zoom, with its outline behind', async () => {
    const canvas = await mount(
      `<model-transform position="256 64" scale="10">${label('I', 'x="0" y="0" align="center" baseline="middle" fill="red" stroke="blue" stroke-width="6"')}</model-transform>`,
      SIZE,
    );
    await expectClean(canvas, RED);
    await expectPixel(canvas, BLUE, 256 + 40, 64);
    await expectPixel(canvas, CLEAR, 256 + 70, 64);
    const row = (await canvas.toImageData()).data.subarray(64 * WIDTH * 4, 65 * WIDTH * 4);
    expect(row.filter((byte, i) => i % 4 === 3 && byte % 255).length).to.be.at.most(2);
  });

  it('takes finer glyphs for what is magnified and in view, and no others', async () => {
    const scene = (zoom: number, more = '') =>
      `<camera-2d center="40 55" zoom="${zoom}"></camera-2d>${label('Sg', more)}${label('far away', 'x="5000"')}`;
    const canvas = await mount(scene(1), SIZE);
    const expectSame = async (markup: string) => {
      const expected = (await (await mount(markup, SIZE)).toImageData()).data;
      const { data } = await canvas.toImageData();
      // Filtering rounds a little differently in another place in the atlas.
      const worst = data.reduce((most, byte, i) => Math.max(most, Math.abs(byte - expected[i])), 0);
      expect(worst, markup).to.be.below(8);
    };
    canvas.firstChild.zoom = 6;
    await expectSame(scene(6, 'resolution="192"'));
    const calls = await recordGl(() => ((canvas.firstChild.center = [5040, 55]), canvas.draw()));
    expect(
      named(calls, 'texSubImage2D').some(({ args }) => args[8] instanceof Uint8Array),
    ).to.equal(true);
    Object.assign(canvas.firstChild, { zoom: 1, center: [40, 55] });
    await expectSame(scene(1, 'resolution="48"'));
  });

  it('shares one draw under a transform each, and is magnified by it', async () => {
    const scene = (more = '') =>
      `<model-transform position="-60 -300" scale="6">${label('Sg', more)}</model-transform>` +
      `<model-transform position="400 0">${label('b')}</model-transform>`;
    const canvas = await mount(scene(), SIZE);
    canvas.draw();
    expect(canvas.stats.draws).to.equal(1);
    const fine = (await (await mount(scene('resolution="192"'), SIZE)).toImageData()).data;
    const { data } = await canvas.toImageData();
    expect(data.some((byte, i) => Math.abs(byte - fine[i]) > 8)).to.equal(false);
    await expectLike(canvas, (context) => {
      context.fillText('b', 420, 70);
      // WebKit's own text differs between a large font and a magnified small one.
      context.font = context.font.replace(/\d+(?=px)/, (size) => String(+size * 6));
      context.fillText('Sg', 20 * 6 - 60, 70 * 6 - 300);
    });
  });

  it('comes back after a lost context, with shapes', async () => {
    const canvas = await mount(
      `${label('Back')}<sdf-shape><sdf-box x="300" width="9" height="9"></sdf-box></sdf-shape>`,
      SIZE,
    );
    const gl = canvas.shadowRoot.querySelector('canvas').getContext('webgl2');
    const extension = gl.getExtension('WEBGL_lose_context');
    const next = (type: string) => new Promise((done) => gl.canvas.addEventListener(type, done));
    extension.loseContext();
    await next('webglcontextlost');
    await frames();
    extension.restoreContext();
    await next('webglcontextrestored');
    await expectLike(
      canvas,
      (context) => (context.fillText('Back', 20, 70), context.fillRect(300, 0, 9, 9)),
    );
  });

  it('never lays an outline over the letter before', async () => {
    const canvas = await mount(label('HHll', 'fill="red"'), SIZE);
    const plain = (await canvas.toImageData()).data;
    Object.assign(canvas.firstChild, { stroke: 'blue', strokeWidth: 14 });
    const { data } = await canvas.toImageData();
    expect(data.filter((byte, i) => i % 4 === 2 && byte === 255).length).to.be.above(500);
    expect(data.some((byte, i) => i % 4 === 2 && byte && plain[i + 1] === 255)).to.equal(false);
  });

  it('draws neighbours in one call, and moves one without touching the rest', async () => {
    const canvas = await mount(
      label('abc').repeat(50) + label('d', 'font="bold 20px serif"'),
      SIZE,
    );
    const calls = await recordGl(() => {
      Object.assign(canvas.children[7], { x: 200, text: 'cab' });
      canvas.draw();
    });
    expect(named(calls, 'drawElements').map(({ args }) => args[1])).to.deep.equal([151 * 6]);
    expect(allocations(calls)).to.deep.equal([]);
    expect(canvas.stats).to.include({ compiled: 0, bytesUploaded: 3 * 48 });
  });

  it('keeps the room that it was given to spare while another label grows', async () => {
    const canvas = await mount(label('a') + label('b'), SIZE);
    const [first, second] = canvas.children;
    for (const each of [first, second]) {
      each.text = '1234';
      canvas.draw();
    }
    first.text = '12341';
    canvas.draw();
    expect(canvas.stats.bytesUploaded).to.equal(6 * 48);
  });

  it('follows its text as it grows and shrinks, and grows the atlas', async () => {
    const canvas = await mount(label('a') + label('end', 'x="400"'), SIZE);
    const many = String.fromCodePoint(...Array.from({ length: 200 }, (_, i) => 0x100 + i));
    for (const text of ['longer', `top\n\n\n${many}`, 'b', '', '<b>']) {
      canvas.firstChild.textContent = text;
      await expectLike(canvas, (context) => {
        context.fillText(text.split('\n')[0], 20, 70);
        context.fillText('end', 400, 70);
      });
    }
  });

  it('goes on past the quads that 16-bit indices reach', async () => {
    const canvas = await mount(label('a', 'y="-99"').repeat(2) + label('end'), SIZE);
    canvas.children[0].text = canvas.children[1].text = 'a'.repeat(9000);
    await expectLike(canvas, (context) => context.fillText('end', 20, 70));
  });

  it('says when the atlas is full, and takes back the room of text that has gone', async () => {
    const canvas = await mount(label('', 'resolution="192"'), SIZE);
    canvas.firstChild.wholeLines = true;
    canvas.firstChild.text = '|   '.repeat(300);
    await expectDiagnostic(canvas, 'limit', 'atlas');
    canvas.firstChild.text = 'fine';
    await expectLike(canvas, (context) => context.fillText('fine', 20, 70));
  });

  const icon = (family: string) => (context) =>
    Object.assign(context, { font: `48px ${family}` }).fillText(`${ICON}a`, 20, 70);

  it('waits for a web font', async () => {
    page(`<style>@font-face { font-family: Declared; src: url(${ICONS}?declared) }</style>`);
    const canvas = await mount(label(`${ICON}a`, 'font="48px Declared"'), SIZE);
    expect(document.fonts.check('48px Declared', ICON)).to.equal(true);
    await expectLike(canvas, icon('Declared'));
  });

  it('redraws by itself when a script adds a font later', async () => {
    const face = await new FontFace('Added', `url(${ICONS})`).load();
    const canvas = await mount(label(`${ICON}a`, 'font="48px Added"'), SIZE);
    let redrawn = false;
    canvas.addEventListener('frame', () => (redrawn = true));
    document.fonts.add(face);
    await until(() => redrawn);
    await expectLike(canvas, icon('Added'));
    document.fonts.delete(face);
  });

  it('draws the fallback of a font that fails, and says so', async () => {
    page('<style>@font-face { font-family: Broken; src: url(data:font/woff2,x) }</style>');
    const canvas = await mount(label('Hello', 'font="48px Broken, sans-serif"'), SIZE);
    await expectDiagnostic(canvas, 'load-failed', 'Broken');
    expect(await difference(canvas, (context) => context.fillText('Hello', 20, 70))).to.be.below(
      0.01,
    );
  });

  it('is picked', async () => {
    const canvas = await mount(label('HH', 'pickable') + label('OO', 'pickable x="200"'), SIZE);
    expect((await canvas.pick(218, 52)).element).to.equal(canvas.lastChild);
    expect((await canvas.pick(36, 52)).element).to.equal(canvas.firstChild);
    expect(await canvas.pick(150, 52)).to.equal(null);
  });

  it('refuses a bad font and too much text, until they are mended', async () => {
    const canvas = await mount(label('Hi', 'font="bold serif"'), SIZE);
    await expectDiagnostic(canvas, 'bad-value', 'bold 16px serif');
    Object.assign(canvas.firstChild, {
      font: 'sans-serif',
      fontSize: 48,
      text: 'x'.repeat(10_001),
    });
    await expectDiagnostic(canvas, 'limit', '10000');
    canvas.firstChild.text = 'Hi';
    await expectLike(canvas, (context) => context.fillText('Hi', 20, 70));
  });
});
