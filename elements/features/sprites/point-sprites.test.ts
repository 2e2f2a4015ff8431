import { expect } from 'chai';
import { allocations, named, recordGl } from '../../../test/support/gl-spy.js';
import {
  BLACK,
  BLUE,
  CLEAR,
  expectClean,
  expectColor,
  expectDiagnostic,
  expectPixel,
  glsl,
  GREEN,
  mount,
  pixelIn,
  program,
  RED,
} from '../../../test/support/scene.js';

const buffer = (name: string, data: string, attributes = '') =>
  `<vertex-buffer name="${name}" ${attributes}>${data}</vertex-buffer>`;
const sprites = (attributes: string, positions: string, inside = '') =>
  `<point-sprites ${attributes}>${buffer('position', positions)}${inside}</point-sprites>`;
const SQUARE = 'width="32" height="32"';
/** Wider than any device's points, so that a huge sprite needs a quad. */
const WIDE = 'width="4096" height="32"';
const ATLAS = '<texture-2d name="atlas" columns="2" filter="nearest"></texture-2d>';

const drawsOf = async (canvas) =>
  named(await recordGl(() => canvas.draw()), /^draw(Arrays|Elements)/);
const alphaSum = ({ data }: ImageData) =>
  data.reduce((sum, byte, i) => sum + (i % 4 === 3 ? byte / 255 : 0), 0);

/** Two pictures: red above green, and blue. */
function sheet() {
  const canvas = new OffscreenCanvas(8, 4);
  const painter = canvas.getContext('2d')!;
  for (const [color, ...box] of [
    ['red', 0, 0, 4, 2],
    ['lime', 0, 2, 4, 2],
    ['blue', 4, 0, 4, 4],
  ] as const) {
    painter.fillStyle = color;
    painter.fillRect(...box);
  }
  return canvas;
}

/** Asserts that data which has just changed is soon drawn in part, with the very same picture. */
async function expectCulled(canvas, saving: number) {
  const [whole] = await drawsOf(canvas);
  const expected = await canvas.toImageData();
  for (let i = 0; i < 2; i++) canvas.draw();
  const [part] = await drawsOf(canvas);
  expect([whole.name, part.name]).to.deep.equal(['drawArrays', 'drawElements']);
  expect(part.args[1]).to.be.within(1, whole.args[2] / saving);
  expect(alphaSum(expected)).to.be.above(100);
  const { data } = await canvas.toImageData();
  expect(data.every((byte, i) => byte === expected.data[i])).to.equal(true);
}

describe('point-sprites', () => {
  it('draws black discs in CSS pixels from the top left, with one call', async () => {
    const canvas = await mount(sprites('', '8 8'), `${SQUARE} pixel-ratio="2"`);
    await expectClean(canvas, BLACK, 16, 22);
    await expectPixel(canvas, CLEAR, 23, 23);
    await expectPixel(canvas, CLEAR, 16, 48);
    expect((await drawsOf(canvas)).map(({ args }) => args)).to.deep.equal([[0, 0, 1]]);
  });

  for (const [attributes, area] of [
    ['radius="10"', 100 * Math.PI],
    ['radius="10" shape="ring" thickness="0.5"', 75 * Math.PI],
    ['radius="5.25" shape="square"', 10.5 ** 2],
    ['radius="0"', 0],
    ['radius="1" min-radius="10"', 100 * Math.PI],
    ['radius="99" max-radius="10"', 100 * Math.PI],
  ] as const) {
    it(`covers the true area for ${attributes}`, async () => {
      const canvas = await mount(sprites(attributes, '16.3 15.8'), SQUARE);
      expect(alphaSum(await canvas.toImageData())).to.be.closeTo(area, area / 100);
    });
  }

  it('fades a disc that is smaller than a pixel', async () => {
    const canvas = await mount(sprites('radius="0.25"', '4.5 4.5'));
    await expectClean(canvas, [0, 0, 0, 64], 4, 4);
  });

  it('shows the part of a sprite whose centre is outside', async () => {
    const canvas = await mount(sprites('radius="10"', '0 0  32 16  16 -10.6'), SQUARE);
    const inside = alphaSum(await canvas.toImageData());
    expect(inside).to.be.closeTo(75 * Math.PI, 2);
    canvas.querySelector('vertex-buffer').data = [-6, 16];
    await expectClean(canvas, BLACK, 2, 16);
    await expectPixel(canvas, CLEAR, 5, 16);
  });

  for (const [size, mode] of [
    [SQUARE, 0],
    [WIDE, 4],
  ] as const) {
    it(`is right at a radius of 50,000 with ${mode ? 'quads' : 'points'}`, async () => {
      const inside =
        buffer('radius', '50000 3') + buffer('color', 'red blue', 'type="unsigned-byte"');
      const canvas = await mount(sprites('', '-49984 16  4 16', inside), size);
      await expectClean(canvas, RED, 14, 16);
      await expectPixel(canvas, CLEAR, 17, 16);
      await expectPixel(canvas, BLUE, 4, 16);
      expect((await drawsOf(canvas))[0].args[0]).to.equal(mode);
    });
  }

  it('draws the same with quads as with points, from interleaved and constant data', async () => {
    const canvas = await mount(
      `<point-sprites shape="ring"><vertex-buffer type="short">
        <vertex-attribute name="radius"></vertex-attribute><vertex-attribute name="position"></vertex-attribute>
        9 10 12   14 20 30   1 -9000 0</vertex-buffer>${buffer('color', '', 'constant="1 0 0 0.5"')}</point-sprites>`,
      WIDE,
    );
    const points = await canvas.toImageData();
    canvas.querySelector('vertex-buffer').write(6, [5000]);
    const quads = await canvas.toImageData();
    expect((await drawsOf(canvas))[0].args).to.deep.equal([4, 0, 18]);
    expect(alphaSum(points)).to.be.above(100);
    expect(
      points.data.every((byte, i) => i % 4 !== 3 || Math.abs(byte - quads.data[i]) <= 2),
    ).to.equal(true);
  });

  it('draws what transform feedback wrote, as quads too', async () => {
    const mover = program(
      'out vec2 next; void main() { next = vec2(20, 16); }',
      'void main() {}',
      '<draw-arrays mode="points" count="1"></draw-arrays>',
    );
    const canvas = await mount(
      `<vertex-buffer id="moved" size="2">900 900</vertex-buffer>
      <transform-feedback discard><feedback-buffer name="next" use="moved"></feedback-buffer>${mover}</transform-feedback>
      <point-sprites><vertex-buffer name="position" use="moved"></vertex-buffer></point-sprites>`,
      WIDE,
    );
    await expectClean(canvas, BLACK, 20, 16);
    canvas.querySelector('point-sprites').radius = 3000;
    await expectClean(canvas, BLACK, 3018, 16);
    await expectPixel(canvas, CLEAR, 3022, 16);
  });

  it('sizes in world units or in pixels, steadily far from the origin', async () => {
    const canvas = await mount(
      `<camera-2d center="16000000.25 0" zoom="8"></camera-2d>${sprites('radius="1" shape="square"', '16000000 0')}`,
      SQUARE,
    );
    await expectClean(canvas, BLACK, 6, 16);
    await expectPixel(canvas, CLEAR, 5, 16);
    canvas.querySelector('point-sprites').units = 'pixels';
    await expectClean(canvas, BLACK, 13, 16);
    await expectPixel(canvas, CLEAR, 12, 16);
  });

  it('patches values and follows a changing count without making anything', async () => {
    const canvas = await mount(sprites('radius="2"', '2 2  6 6'));
    const element = canvas.querySelector('point-sprites');
    Object.assign(element, { color: 'red', count: 1 });
    expect(allocations(await recordGl(() => canvas.draw()))).to.deep.equal([]);
    await expectClean(canvas, RED, 2, 2);
    await expectPixel(canvas, CLEAR, 6, 6);
    element.count = null;
    canvas.querySelector('vertex-buffer').data = [];
    await expectClean(canvas, CLEAR, 2, 2);
  });

  it('draws upright pictures from an atlas', async () => {
    const canvas = await mount(
      sprites('radius="8"', '8 8  24 24  24 8', ATLAS + buffer('picture', '0 1 2')),
      SQUARE,
    );
    canvas.querySelector('texture-2d').source = sheet();
    await expectClean(canvas, RED, 15, 0);
    await expectPixel(canvas, GREEN, 0, 15);
    await expectPixel(canvas, BLUE, 16, 16);
    await expectPixel(canvas, CLEAR, 24, 8);
  });

  it("colours with the author's shader, and keeps it through a broken edit", async () => {
    const shader =
      'in vec2 v_uv; uniform vec4 top; out vec4 c;\nvoid main() { c = v_uv.y > 0.5 ? top : vec4(0, 0, v_index, 1); }';
    const inside = `<fragment-shader>${glsl(shader)}</fragment-shader><uniform-value name="top" value="red"></uniform-value>`;
    const canvas = await mount(sprites('radius="12"', '99 99  16 16', inside), SQUARE);
    await expectClean(canvas, RED, 16, 8);
    await expectPixel(canvas, BLUE, 16, 24);
    await expectPixel(canvas, CLEAR, 5, 5);
    canvas.querySelector('fragment-shader').source = shader.replace('top :', 'tpo :');
    await expectDiagnostic(canvas, 'glsl-compile', 'line 2', 'tpo');
    await expectPixel(canvas, RED, 16, 8);
    canvas.querySelector('fragment-shader').source =
      'uniform vec4 top; varying vec2 v_uv; void main() { gl_FragColor = top.grba; }';
    await expectClean(canvas, GREEN, 16, 8);
  });

  it('follows the blending in scope, and writes no depth at its corners', async () => {
    const half = 'color="rgb(100% 0 0 / 0.25)"';
    const added = await mount(
      `<blend-func source="one" destination="one"></blend-func>${sprites(half, '4 4 4 4')}`,
    );
    expectColor(pixelIn(await added.toImageData(), 4, 4), [255, 0, 0, 128]);
    const tested = await mount(
      `<depth-func></depth-func>${sprites('', '4 4')}${sprites('shape="square" color="red"', '4 4')}`,
    );
    await expectClean(tested, BLACK);
    await expectPixel(tested, RED, 0, 0);
  });

  it('is picked by point, and keeps the ids until an alpha changes', async () => {
    const canvas = await mount(
      sprites('pickable radius="6"', '8 8  24 24', buffer('color', 'red blue')),
      SQUARE,
    );
    const colors = canvas.querySelector('[name=color]');
    expect(await canvas.pick(24, 24)).to.include({ instance: 1 });
    expect(await canvas.pick(29, 29)).to.equal(null);
    colors.write(4, [0, 1, 0, 1]);
    const calls = await recordGl(async () =>
      expect(await canvas.pick(8, 8)).to.include({ instance: 0 }),
    );
    expect(named(calls, 'readPixels')).to.deep.equal([]);
    await expectClean(canvas, GREEN, 24, 24);
    colors.write(7, [0]);
    expect(await canvas.pick(24, 24)).to.equal(null);
  });

  it('shrinks with distance in 3D, and culls what is beside or behind the camera', async () => {
    const canvas = await mount(
      `<camera-3d position="0 0 4" target="0 0 0" fov="90" far="1000"></camera-3d>${sprites('radius="1"', '0 0 0  0 0 5').replace('"position"', '"position" size="3"')}`,
      SQUARE,
    );
    expect(alphaSum(await canvas.toImageData())).to.be.closeTo(16 * Math.PI, 1);
    canvas.querySelector('camera-3d').fov = 30;
    Object.assign(canvas.querySelector('vertex-buffer'), {
      textContent: '',
      vertices: 9000,
      generate: 'random',
      min: -60,
      max: 60,
    });
    await expectCulled(canvas, 10);
  });

  it('draws five million', async () => {
    const canvas = await mount(
      '<point-sprites><vertex-buffer name="position"></vertex-buffer></point-sprites>',
    );
    const positions = new Float32Array(10_000_000).fill(-99).fill(4, -2);
    canvas.querySelector('vertex-buffer').data = positions;
    await expectClean(canvas, BLACK);
  }).timeout(60_000);

  it('explains missing and misspelt data', async () => {
    await expectDiagnostic(
      await mount('<point-sprites></point-sprites>'),
      'missing-buffer',
      'position',
    );
    await expectDiagnostic(await mount(sprites('', '1 2 3')), 'bad-value', 'multiple of 2');
    await expectDiagnostic(
      await mount(sprites('', '1 2', buffer('colour', 'red'))),
      'unknown-name',
      '"color"',
    );
    await expectDiagnostic(
      await mount(sprites('shape="picture"', '1 2')),
      'missing-texture',
      'atlas',
    );
    await expectDiagnostic(
      await mount(sprites('', '1 2 3 4', buffer('radius', '1'))),
      'out-of-range',
      'radius',
    );
  });

  for (const [size, radius] of [
    [SQUARE, ''],
    [WIDE, 'min-radius="3000"'],
  ]) {
    it(`culls still data without changing the picture, ${radius ? 'as quads' : 'as points'}`, async () => {
      const span = radius ? '3000000' : '1000';
      const canvas = await mount(
        `<camera-2d center="300 300"></camera-2d><point-sprites ${radius}>
          ${buffer('position', '', `vertices="20000" generate="random" max="${span} 1000"`)}
          ${buffer('radius', '', 'vertices="20000" generate="random" max="9"')}
          ${buffer('color', '', 'vertices="20000" generate="random"')}</point-sprites>`,
        size,
      );
      const positions = canvas.querySelector('vertex-buffer');
      const camera = canvas.querySelector('camera-2d');
      for (const center of radius ? ['300 300'] : ['300 300', '5 990']) {
        camera.center = center;
        positions.data = await positions.read();
        await expectCulled(canvas, 20);
      }
      camera.center = '-1e6 0';
      await expectClean(canvas, CLEAR);
    });
  }
});
