import { liveContexts } from '../../../test/support/gl-spy.js';
import { png, pngFile, rowsOf } from '../../../test/support/png.js';
import {
  BLUE,
  expectClean,
  expectDiagnostic,
  GREEN,
  mount,
  pass,
  RED,
  until,
  codes,
} from '../../../test/support/scene.js';

const SIZES = ['', 'width="2" height="2"', 'width="16" height="9"'];
const read = (
  attributes: string,
  color = 'vec4(texture(t, v_uv).rgb, 1)',
  type = 'sampler2D',
  tag = 'texture-2d',
) => pass(color, `uniform highp ${type} t;`, `<${tag} name="t" ${attributes}></${tag}>`);
const drawn = (attributes: string) =>
  `<texture-2d id="t" ${attributes}></texture-2d><draw-texture use="t"></draw-texture>`;
const plain = (pixel: number[], options = {}) =>
  png(
    rowsOf(4, 4, () => pixel),
    options,
  );
const isTrue = (condition: string) => `vec4(!(${condition}), ${condition}, 0, 1)`;

describe('the numbers in a picture', () => {
  const STORED = [128, 64, 32, 255];

  it('applies a profile for built-in tags and not for shaders, scaled or not', async () => {
    const src = await plain(STORED, { gamma: 1 });
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const painter = new OffscreenCanvas(1, 1).getContext('2d')!;
    painter.drawImage(image, 0, 0);
    const shown = [...painter.getImageData(0, 0, 1, 1).data];
    for (const size of SIZES) {
      await expectClean(await mount(drawn(`src="${src}" ${size}`)), shown);
      await expectClean(await mount(drawn(`src="${src}" ${size} raw`)), STORED);
      await expectClean(await mount(read(`src="${src}" ${size}`)), STORED);
      await expectClean(await mount(read(`src="${src}" ${size} raw="false"`)), shown);
    }
  });

  it('keeps the colour under alpha 0 and under a low alpha, however it is cut and scaled', async () => {
    for (const alpha of [0, 1]) {
      const src = await plain([128, 64, 32, alpha]);
      for (const size of SIZES)
        await expectClean(await mount(read(`src="${src}" ${size}`)), STORED);
      await expectClean(
        await mount(read(`src="${src} ${src}"`, 'vec4(texelFetch(t, ivec2(2), 0).rgb, 1)')),
        STORED,
      );
      const layer = 'vec4(texture(t, vec3(v_uv, 1)).rgb, 1)';
      await expectClean(
        await mount(
          read(`src="${src}" columns="2" width="5"`, layer, 'sampler2DArray', 'texture-array'),
        ),
        STORED,
      );
    }
  });

  it('does not let hidden colour tint what is scaled, unless the picture is data', async () => {
    const src = await png([[[255, 0, 0, 0], BLUE]]);
    await expectClean(await mount(read(`src="${src}" width="1" height="1"`)), BLUE);
    await expectClean(
      await mount(read(`src="${src}" width="1" height="1" raw`)),
      [128, 0, 128, 255],
    );
  });

  it('scales by the nearest pixel under filter="nearest"', async () => {
    const canvas = await mount(read(`src="${await png([[RED, BLUE]])}" width="8"`));
    await expectClean(canvas, [159, 0, 96, 255], 3, 4);
    canvas.querySelector('texture-2d').filter = 'nearest';
    await expectClean(canvas, RED, 3, 4);
  });

  it('scales down a picture that is too large for a texture', async () => {
    await mount(pass('vec4(1)'));
    const [gl] = liveContexts();
    const width = gl.getParameter(gl.MAX_TEXTURE_SIZE) * 1.5;
    const src = await png(rowsOf(width, 1, (x) => (x < (width * 3) / 4 ? RED : BLUE)));
    const canvas = await mount(read(`src="${src}" width="8"`));
    await expectDiagnostic(canvas, 'limit', 'stored numbers');
    canvas.querySelector('texture-2d').raw = false;
    await expectClean(canvas, RED, 5, 4);
    await expectClean(canvas, BLUE, 6, 4);
  });

  it('keeps 16 bits in a format that holds them', async () => {
    for (const channels of [1, 2, 3, 4]) {
      const rows = rowsOf(4, 4, (_, y) => Array(channels).fill(y < 2 ? 40_001 : 258));
      const src = URL.createObjectURL(await pngFile(rows, { bits: 16, gamma: 1 }));
      const expected = '(v_uv.y > 0.5 ? 40001.0 : 258.0)';
      for (const size of SIZES) {
        const floats = isTrue(`abs(texture(t, v_uv).r * 65535.0 - ${expected}) < 0.1`);
        const integers = isTrue(`float(texture(t, v_uv).r) == ${expected}`);
        const canvas = await mount(
          size === SIZES[channels % 3]
            ? read(`src="${src}" ${size} format="r16ui"`, integers, 'usampler2D')
            : read(`src="${src}" ${size} format="rgba32f"`, floats),
        );
        for (const y of [0, 7]) await expectClean(canvas, GREEN, 4, y);
      }
    }
  });

  it('warns when a shader gets fewer bits than the file has, unless that was asked for', async () => {
    const src = await plain([0, 0xffff, 0], { bits: 16 });
    for (const format of ['', 'format="rgba16f"'])
      await expectDiagnostic(
        await mount(read(`src="${src}" ${format}`)),
        'type-mismatch',
        '16 bits',
        'r32f',
      );
    await expectClean(await mount(read(`src="${src}" format="rgba8"`)), GREEN);
    await expectClean(await mount(drawn(`src="${src}"`)), GREEN);
    const canvas = await mount(read('src="#i"'), '', `<img id="i" src="${src}">`);
    await until(() => codes(canvas).includes('type-mismatch'));
  });
});
