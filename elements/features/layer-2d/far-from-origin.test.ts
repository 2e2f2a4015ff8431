import { expect } from 'chai';
import { bufferBytesUploaded, named, recordGl } from '../../../test/support/gl-spy.js';
import {
  BLACK,
  CLEAR,
  expectClean,
  expectPixel,
  messages,
  mount,
  pixelIn,
  program,
  RED,
  tinted,
  uniform,
} from '../../../test/support/scene.js';
import { moved, placed } from '../../../test/support/space.js';

const SECONDS = 1_700_000_000;
const MILLISECONDS = 1_700_000_000_123;
const STRIP = 'width="120" height="20"';
const FIVE = [12, 36, 60, 84, 108];

const camera = (x: number, zoom: number) =>
  `<camera-2d center="${x} 0" zoom="${zoom}"></camera-2d>`;
const sprites = (text = '', attributes = '', inside = '') =>
  `<point-sprites radius="3" units="pixels" pickable><vertex-buffer name="position" ${attributes}>${text}</vertex-buffer>${inside}</point-sprites>`;
/** Five points on the x axis, `step` apart round `middle`. */
const row = (middle: number, step: number) => [-2, -1, 0, 1, 2].map((i) => [middle + i * step, 0]);

/** The middle of each run of ink along the middle row. */
async function dots(canvas): Promise<number[]> {
  const image = await canvas.toImageData();
  expect(messages(canvas)).to.equal('');
  const isInk = (x: number) => x < image.width && pixelIn(image, x, image.height >> 1)[3] > 128;
  const found: number[] = [];
  for (let x = 0, start = 0; x <= image.width; x++) {
    if (isInk(x)) continue;
    if (x > start) found.push((start + x) / 2);
    start = x + 1;
  }
  return found;
}

describe('sprites far from the origin', () => {
  for (const [name, middle, step] of [
    ['seconds', SECONDS, 60],
    ['milliseconds', MILLISECONDS, 1],
    ['degrees of longitude', 13.404954, 1e-7],
  ] as const) {
    const view = camera(middle, 24 / step);
    const points = row(middle, step);

    it(`places ${name} from text, a table and JSON`, async () => {
      const json = JSON.stringify(points.map(([t, y]) => ({ t, y })));
      for (const markup of [
        sprites(points.join(' ')),
        sprites(`t,y\n${points.join('\n')}`, 'columns="t y"'),
        sprites(json, 'columns="t y" format="json"'),
      ])
        expect(await dots(await mount(view + markup, STRIP))).to.deep.equal(FIVE);
    });

    it(`places ${name} from a script, whenever the camera comes close`, async () => {
      for (const give of [
        (buffer) => (buffer.data = points),
        (buffer) => (buffer.data = Float64Array.from(points.flat())),
        (buffer) => points.forEach((point) => buffer.push(point)),
        (buffer) => [buffer.push(new Float32Array(10)), buffer.write(0, points)],
      ]) {
        const canvas = await mount(camera(middle, 1e-6) + sprites(), STRIP);
        give(canvas.querySelector('vertex-buffer'));
        await canvas.updateComplete;
        canvas.querySelector('camera-2d').zoom = 24 / step;
        expect(await dots(canvas)).to.deep.equal(FIVE);
        canvas.remove();
      }
    });
  }

  it('keeps pushed times until there is a camera', async () => {
    const canvas = await mount(sprites(row(SECONDS, 60).slice(0, 2).join(' ')), STRIP);
    canvas.querySelector('vertex-buffer').push(row(SECONDS, 60).slice(2));
    await canvas.updateComplete;
    canvas.insertAdjacentHTML('afterbegin', camera(SECONDS, 0.4));
    expect(await dots(canvas)).to.deep.equal(FIVE);
  });

  it('follows changes that are too small for a float', async () => {
    const canvas = await mount(camera(SECONDS, 10) + sprites(`${SECONDS + 1} 0`), STRIP);
    const buffer = canvas.querySelector('vertex-buffer');
    const changes = [
      [() => (buffer.textContent = `${SECONDS + 2} 0`), 80],
      [() => buffer.write(0, SECONDS - 3), 30],
      [() => buffer.write(0, Float32Array.of(SECONDS)), 60],
      [() => (buffer.data = [SECONDS + 4, 0]), 100],
      [() => (buffer.data = Float32Array.of(SECONDS, 0)), 60],
      [() => (buffer.data = [SECONDS - 1, 0]), 50],
    ] as const;
    for (const [change, x] of changes) {
      const calls = await recordGl(() => (change(), canvas.updateComplete));
      expect(named(calls, 'drawArrays')).to.have.length(1);
      expect(await dots(canvas)).to.deep.equal([x]);
    }
  });

  it('places whole numbers, interleaved ones, and those under a transform or a 3D camera', async () => {
    const points = row(SECONDS, 60);
    const parts =
      '<vertex-attribute name="radius"></vertex-attribute><vertex-attribute name="position"></vertex-attribute>';
    for (const scene of [
      camera(SECONDS, 0.4) + sprites(points.join(' '), 'type="uint32"'),
      `${camera(SECONDS, 0.4)}<point-sprites units="pixels"><vertex-buffer>${parts}${points.map((point) => `3 ${point}`).join(' ')}</vertex-buffer></point-sprites>`,
      moved(`position="${60 - 0.4 * SECONDS} 10" scale="0.4 1"`, sprites(points.join(' '))),
      `<camera-3d position="${SECONDS} 0 25" target="${SECONDS} 0 0" fov="90"></camera-3d>${sprites(points.join(' '))}`,
      camera(SECONDS, 0.4) +
        sprites(
          '',
          `vertices="5" size="1" generate="grid" min="${SECONDS - 150}" max="${SECONDS + 150}"`,
        ),
    ])
      expect(await dots(await mount(scene, STRIP)), scene).to.deep.equal(FIVE);
  });

  it('places them as quads', async () => {
    // A sprite that could be larger than any point has all of them drawn as quads.
    const radii = '<vertex-buffer name="radius">3 3 3 3 3 5000</vertex-buffer>';
    const scene = camera(SECONDS, 0.4) + sprites(`${row(SECONDS, 60).join(' ')} 0 0`, '', radii);
    const canvas = await mount(scene, 'width="4096" height="20"');
    const [{ args }] = named(await recordGl(() => canvas.draw()), 'drawArrays');
    expect(args[2]).to.equal(36);
    expect(await dots(canvas)).to.deep.equal(FIVE.map((x) => x + 1988));
  });

  it('culls and picks in a year that is zoomed in to milliseconds', async () => {
    const canvas = await mount(camera(MILLISECONDS, 24) + sprites(), STRIP);
    const year = Array.from({ length: 10_000 }, (_, i) => [MILLISECONDS + (i - 4999.5) * 3e6, 0]);
    canvas.querySelector('vertex-buffer').data = [...year, ...row(MILLISECONDS, 1)];
    for (let i = 0; i < 4; i++) canvas.draw();
    expect(named(await recordGl(() => canvas.draw()), 'drawElements')).to.have.length(1);
    expect(await dots(canvas)).to.deep.equal(FIVE);
    expect((await canvas.pick(84, 10)).instance).to.equal(10_003);
  });

  it('uploads just what is pushed', async () => {
    const canvas = await mount(
      camera(SECONDS, 0.4) + sprites(`${SECONDS + 1e4} 0 `.repeat(3000)),
      STRIP,
    );
    const buffer = canvas.querySelector('vertex-buffer');
    const [first, ...rest] = row(SECONDS, 60);
    buffer.push(first);
    canvas.draw();
    const calls = await recordGl(() =>
      rest.forEach((point) => (buffer.push(point), canvas.draw())),
    );
    expect(bufferBytesUploaded(calls)).to.equal(4 * 16);
    expect(await dots(canvas)).to.deep.equal(FIVE);
  });

  it('uploads nothing more for an ordinary view, or for floats', async () => {
    for (const [middle, data] of [
      [0.1, row(0.1, 60.1)],
      [SECONDS, Float32Array.from(row(SECONDS, 128).flat())],
    ] as const) {
      const canvas = await mount(camera(middle, 0.4) + sprites(), STRIP);
      canvas.querySelector('vertex-buffer').data = data;
      expect(bufferBytesUploaded(await recordGl(() => canvas.draw()))).to.equal(40);
    }
  });
});

describe('shapes and labels far from the origin', () => {
  const scene = (x: number) => `
    <sdf-shape><sdf-circle x="${x - 48}" radius="3"></sdf-circle><sdf-box x="${x - 27}" y="-3" width="6" height="6"></sdf-box></sdf-shape>
    <sdf-shape><sdf-triangle points="${x - 6} -4 ${x + 6} -4 ${x} 5"></sdf-triangle></sdf-shape>
    ${moved(`position="${x + 20} 0"`, '<sdf-shape x="4"><sdf-line y1="-5" y2="5" width="4"></sdf-line></sdf-shape>')}
    <text-label x="${x + 42}" baseline="middle" font-size="18">H</text-label>`;

  for (const [name, view] of Object.entries({
    '2D': (x: number) => camera(x, 1),
    '3D': (x: number) => `<camera-3d position="${x} 0 10" target="${x} 0 0" fov="90"></camera-3d>`,
  })) {
    it(`look as they do at the origin, under a ${name} camera`, async () => {
      const near = await mount(view(0) + scene(0), STRIP);
      expect((await dots(near)).slice(0, 4)).to.deep.equal(FIVE.slice(0, 4));
      const expected = (await near.toImageData()).data;
      for (const x of [SECONDS + 7, MILLISECONDS]) {
        const { data } = await (await mount(view(x) + scene(x), STRIP)).toImageData();
        expect(Math.max(...data.map((byte, i) => Math.abs(byte - expected[i])))).to.be.below(6);
      }
    });
  }
});

describe('a mesh in survey coordinates', () => {
  const [EAST, NORTH] = [512_345.67, 5_412_345.67];
  const corners = [
    [0, 0],
    [0.1, 0],
    [0.1, 0.1],
    [0, 0.1],
  ].map(([x, y]) => `v ${EAST + x} ${NORTH + y} 0\n`);
  const mesh = `<camera-2d center="${EAST} ${NORTH}" zoom="20"></camera-2d><mesh-geometry>${corners.join('')}f 1 2 3 4</mesh-geometry>`;
  const drawn = (inside = '') =>
    `<draw-elements>${uniform('tint', 'red')}${inside}</draw-elements>`;

  for (const matrices of ['u_modelViewProjection', 'u_projection * u_view * u_model']) {
    it(`is exact through ${matrices}`, async () => {
      const canvas = await mount(mesh + placed(drawn(), matrices));
      for (const at of [3, 4, 5, 6]) await expectClean(canvas, at % 3 ? RED : CLEAR, at, at);
    });
  }

  it('is exact as sprites', async () => {
    const canvas = await mount(
      `${mesh}<point-sprites shape="square" radius="1" units="pixels"></point-sprites>`,
    );
    for (const at of [2, 3, 6, 7]) await expectPixel(canvas, at % 3 ? CLEAR : BLACK, at, at);
  });

  it('gives true coordinates to a draw that has no built-in model matrix', async () => {
    const vertex = `in vec3 position; uniform mat4 u_model; out float east;
      void main() { east = position.x; gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, u_model[3][3]); }`;
    const fragment =
      'in float east; out vec4 color; void main() { color = vec4(east > 5e5, 0, 0, 1); }';
    const own = uniform('u_model', '1 0 0 0  0 1 0 0  0 0 1 0  0 0 0 1');
    const canvas = await mount(
      mesh + program(vertex, fragment, '<draw-elements></draw-elements>'.repeat(2)),
    );
    await expectClean(canvas, BLACK);
    canvas.querySelector('draw-elements:last-child').innerHTML = own;
    await expectClean(canvas, RED);
  });
});

describe('u_modelViewProjection beside u_viewOrigin', () => {
  it('takes the same local coordinates, and is still the product of the other three', async () => {
    for (const matrices of ['u_modelViewProjection', 'u_projection * u_view * u_model']) {
      const vertex = `in vec2 position; uniform mat4 ${matrices.replaceAll('*', ',')}; uniform vec2 u_viewOrigin;
        void main() { gl_Position = ${matrices} * vec4(position, u_viewOrigin.y, 1); }`;
      const inside = `<vertex-buffer name="position">0 0  4 0  0 4</vertex-buffer>${moved('position="1e9 0"', tinted('red'))}`;
      const fragment = 'uniform vec4 tint; out vec4 color; void main() { color = tint; }';
      const canvas = await mount(camera(1e9, 1) + program(vertex, fragment, inside));
      await expectClean(canvas, RED, 4, 4);
      await expectPixel(canvas, CLEAR, 3, 4);
    }
  });
});
