import { expect } from 'chai';
import { resetMouse, sendMouse } from '../../../test/runner/commands.js';
import { allocations, liveContexts, named, recordGl } from '../../../test/support/gl-spy.js';
import {
  BLACK,
  BLUE,
  CLEAR,
  expectClean,
  expectColor,
  frames,
  messages,
  mount,
  pass,
  pixelIn,
  program,
  RED,
  until,
  WHITE,
} from '../../../test/support/scene.js';
import { drag, point } from '../../../test/support/strokes.js';

const SIZE = 'width="40" height="40"';
const DOTS = (buffer: string) =>
  program(
    'in vec2 position; void main() { gl_Position = vec4(position, 0, 1); gl_PointSize = 4.0; }',
    'out vec4 color; void main() { color = vec4(1, 0, 0, 1); }',
    `${buffer}<draw-arrays mode="points"></draw-arrays>`,
  );
const numbersOf = async (buffer) =>
  [...(await buffer.read())].map((n) => Math.round(n * 100) / 100);

describe('pointer-buffer', () => {
  async function mountBuffer(attributes = '') {
    const canvas = await mount(
      DOTS(`<pointer-buffer name="position" ${attributes}></pointer-buffer>`),
      SIZE,
    );
    return [canvas, canvas.querySelector('pointer-buffer')];
  }

  it('holds the pressed samples, without repeats, by stroke', async () => {
    const [canvas, buffer] = await mountBuffer();
    point(canvas, 'pointermove', 1, 1, { buttons: 0 });
    drag(canvas, [
      [10, 10],
      [10, 10],
      [20, 10],
    ]);
    drag(canvas, [[5, 30]], { pointerType: 'pen', pressure: 0.25 });
    expect(await numbersOf(buffer)).to.deep.equal([10, 10, 1, 0, 20, 10, 1, 0, 5, 30, 0.25, 1]);
    buffer.clear();
    expect(await numbersOf(buffer)).to.deep.equal([]);
  });

  it('takes coalesced samples, and fills gaps to its spacing', async () => {
    const [canvas, buffer] = await mountBuffer('spacing="5"');
    point(canvas, 'pointerdown', 0, 0);
    const { left, top } = canvas.getBoundingClientRect();
    const coalescedEvents = [0, 5].map(
      (y) => new PointerEvent('pointermove', { clientX: left + 10, clientY: top + y }),
    );
    point(canvas, 'pointermove', 10, 5, { coalescedEvents });
    const places = (await numbersOf(buffer)).filter((_, i) => i % 4 < 2);
    expect(places).to.deep.equal([0, 0, 5, 0, 10, 0, 10, 5]);
  });

  it('serves a vertex-buffer that uses it', async () => {
    const canvas = await mount(
      `<pointer-buffer id="ink" space="clip"></pointer-buffer>${DOTS('<vertex-buffer name="position" use="ink"></vertex-buffer>')}`,
      SIZE,
    );
    drag(canvas, [
      [10, 10],
      [30, 20],
    ]);
    await expectClean(canvas, RED, 30, 20);
    await expectClean(canvas, CLEAR, 10, 30);
  });

  it('places point-sprites', async () => {
    const canvas = await mount(
      '<point-sprites radius="4" color="red"><pointer-buffer name="position"></pointer-buffer></point-sprites>',
      SIZE,
    );
    drag(canvas, [
      [10, 10],
      [30, 20],
    ]);
    await expectClean(canvas, RED, 30, 20);
    await expectClean(canvas, CLEAR, 10, 30);
  });

  it('with consume, draws each sample once and then runs nothing', async () => {
    const canvas = await mount(
      `<render-targets preserve><color-target id="ink"></color-target>
        ${DOTS('<pointer-buffer name="position" space="clip" consume></pointer-buffer>')}
      </render-targets><draw-texture use="ink"></draw-texture>`,
      SIZE,
    );
    const pointCounts = async () =>
      named(await recordGl(() => canvas.draw()), 'drawArrays')
        .filter(({ args }) => args[0] === 0)
        .map(({ args }) => args[2]);
    drag(canvas, [
      [10, 10],
      [20, 10],
    ]);
    expect(await pointCounts()).to.deep.equal([2]);
    drag(canvas, [[30, 30]]);
    expect(await pointCounts()).to.deep.equal([1]);
    expect(await pointCounts()).to.deep.equal([]);
    await expectClean(canvas, RED, 10, 10);
    await expectClean(canvas, RED, 30, 30);
  });
});

describe('paint-surface', () => {
  async function mountSurface(attributes = '', before = '') {
    const canvas = await mount(
      `${before}<paint-surface id="pad" ${attributes}></paint-surface>`,
      SIZE,
    );
    return [canvas, canvas.querySelector('paint-surface')];
  }
  const alphaAt = async (surface, x, y) => pixelIn(await surface.read(), x, y)[3];

  it('follows a real mouse, with no gaps in a fast stroke', async () => {
    const [canvas] = await mountSurface(
      'color="red" radius="3"',
      '<clear-buffers color="white"></clear-buffers>',
    );
    const { left, top } = canvas.getBoundingClientRect();
    const at = (x, y): [number, number] => [Math.round(left + x), Math.round(top + y)];
    await sendMouse({ type: 'move', position: at(4, 10) });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: at(36, 10) });
    await resetMouse();
    for (let x = 4; x < 36; x += 3) await expectClean(canvas, RED, x, 10);
    await expectClean(canvas, WHITE, 20, 30);
  });

  it('reads at its own resolution, top row first', async () => {
    const [canvas, surface] = await mountSurface('width="10" radius="2" color="blue"');
    drag(canvas, [[10, 10]]);
    const image = await surface.read();
    expect([image.width, image.height]).to.deep.equal([10, 10]);
    expectColor(pixelIn(image, 2, 2), BLUE);
    expectColor(pixelIn(image, 2, 7), CLEAR);
  });

  it('keeps a translucent stroke even, however dense its samples', async () => {
    const [, surface] = await mountSurface('color="#00000080" radius="6"');
    surface.stroke(Array.from({ length: 60 }, (_, i) => [5 + i / 2, 20]));
    const image = await surface.read();
    for (let x = 5; x < 35; x++) expect(pixelIn(image, x, 21)[3]).to.be.within(125, 131);
  });

  it("narrows with a pen's pressure", async () => {
    const [canvas, surface] = await mountSurface('radius="8"');
    drag(canvas, [[10, 20]], { pointerType: 'pen', pressure: 0.25 });
    drag(canvas, [[30, 20]], { pressure: 0.5 });
    const alphas = [
      await alphaAt(surface, 10, 20),
      await alphaAt(surface, 10, 24),
      await alphaAt(surface, 30, 26),
    ];
    expect(alphas).to.deep.equal([255, 0, 255]);
  });

  it('erases, clears, undoes and redoes', async () => {
    const [canvas, surface] = await mountSurface();
    const state = async () => [await alphaAt(surface, 5, 20), await alphaAt(surface, 20, 20)];
    let changes = 0;
    canvas.addEventListener('change', () => changes++);
    surface.stroke([0, 20, 40, 20]);
    surface.eraser = true;
    drag(canvas, [
      [20, 5],
      [20, 35],
    ]);
    expect(await state()).to.deep.equal([255, 0]);
    surface.clear();
    expect(await state()).to.deep.equal([0, 0]);
    surface.undo();
    expect(await state()).to.deep.equal([255, 0]);
    surface.undo();
    expect(await state()).to.deep.equal([255, 255]);
    surface.redo();
    expect(await state()).to.deep.equal([255, 0]);
    expect(changes).to.equal(6);
    canvas.reset();
    expect(await state()).to.deep.equal([0, 0]);
    expect(surface.undo()).to.equal(false);
  });

  it('draws and uploads only what is new, and nothing for a still pointer', async () => {
    const [canvas, surface] = await mountSurface('radius="1"');
    surface.stroke(Array.from({ length: 3000 }, (_, i) => [i % 40, 5]));
    point(canvas, 'pointerdown', 10, 30);
    canvas.draw();
    point(canvas, 'pointermove', 20, 30);
    const calls = await recordGl(() => canvas.draw());
    expect(named(calls, 'drawArrays').map(({ args }) => args[2])).to.deep.equal([6, 3]);
    expect(canvas.stats.bytesUploaded).to.equal(32);
    expect(allocations(calls)).to.deep.equal([]);
    await frames(2);
    const idle = await recordGl(() => {
      point(canvas, 'pointermove', 20, 30);
      surface.color = 'red';
      return frames(2);
    });
    expect(idle).to.deep.equal([]);
    expect(await alphaAt(surface, 15, 30)).to.equal(255);
  });

  it('keeps its drawing through a resize and a lost context', async () => {
    const [canvas, surface] = await mountSurface();
    surface.stroke([10, 10, 30, 10]);
    await canvas.updateComplete;
    canvas.width = canvas.height = 80;
    await expectClean(canvas, BLACK, 40, 26);
    const before = (await surface.read()).data;
    const gl = liveContexts().find((each) => canvas.shadowRoot.contains(each.canvas))!;
    const extension = gl.getExtension('WEBGL_lose_context')!;
    extension.loseContext();
    await new Promise((resolve) => gl.canvas.addEventListener('webglcontextlost', resolve));
    await frames();
    if (gl.isContextLost()) extension.restoreContext();
    await until(() => liveContexts().some((each) => canvas.shadowRoot.contains(each.canvas)));
    expect((await surface.read()).data).to.deep.equal(before);
    expect(messages(canvas)).to.equal('');
  });

  it('maps the pointer into its viewport, and serves as a texture', async () => {
    const canvas = await mount(
      `${pass('vec4(texture(ink, v_uv).a, 0, 0, 1)', 'uniform sampler2D ink;', '<texture-2d name="ink" use="pad"></texture-2d>')}
      <paint-surface id="pad" width="20" height="20" radius="3"><viewport-rect width="20" height="20"></viewport-rect></paint-surface>`,
      SIZE,
    );
    drag(canvas, [[15, 25]]);
    await expectClean(canvas, RED, 30, 10);
    await expectClean(canvas, BLACK, 10, 10);
  });

  it('can be picked where it has paint, and goes on painting', async () => {
    const [canvas, surface] = await mountSurface('pickable');
    surface.stroke([10, 10]);
    expect((await canvas.pick(10, 10)).element).to.equal(surface);
    expect(await canvas.pick(30, 30)).to.equal(null);
    drag(canvas, [[30, 30]]);
    expect((await canvas.pick(30, 30)).element).to.equal(surface);
    await expectClean(canvas, BLACK, 30, 30);
  });

  it('refuses a bad stroke and keeps the drawing', async () => {
    const [, surface] = await mountSurface();
    surface.stroke([20, 20]);
    expect(() => surface.stroke([1, 2, 3])).to.throw('pairs of x and y');
    expect(() => surface.stroke([1, 2], [1, 1])).to.throw('1 pressures');
    expect(await alphaAt(surface, 20, 20)).to.equal(255);
  });
});
