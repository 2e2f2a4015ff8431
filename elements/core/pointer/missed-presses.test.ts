import { expect } from 'chai';
import { mount, pass, pixelIn } from '../../../test/support/scene.js';
import { drag, point } from '../../../test/support/strokes.js';

const UNIFORMS =
  'uniform vec2 u_mouse, u_mousePrevious; uniform vec4 iMouse; uniform float u_mouseDown;';
/** A pass that writes four numbers as bytes. */
const report = (numbers: string) => pass(`vec4(${numbers}) / 255.0`, UNIFORMS);
const block = (timing: string, inside: string, id = 'out') =>
  `<render-targets ${timing}><color-target id="${id}"></color-target>${inside}</render-targets>`;

async function mountBlock(scene: string) {
  const canvas = await mount(
    `${scene}<draw-texture use="out"></draw-texture>`,
    'width="40" height="40" paused',
  );
  const shown = async () => pixelIn(await canvas.toImageData(), 0, 0).slice(0, 3);
  return { canvas, shown, next: () => (canvas.step(), shown()) };
}

describe('a click between two runs', () => {
  it('reaches a loop once, at its own place, and in order', async () => {
    const { canvas, next } = await mountBlock(
      block('loop rate="1"', report('u_mouseDown * 100.0, u_mouse.x, u_mousePrevious.x, 255')),
    );
    drag(canvas, [[10, 10]]);
    drag(canvas, [
      [20, 10],
      [25, 10],
    ]);
    point(canvas, 'pointermove', 35, 10, { buttons: 0 });
    expect(await next()).to.deep.equal([100, 10, 10]);
    expect(await next()).to.deep.equal([100, 25, 20]);
    expect(await next()).to.deep.equal([0, 35, 25]);
  });

  it('shows in the signs of iMouse', async () => {
    const { canvas, next } = await mountBlock(block('loop', report('iMouse.xzw + 100.0, 255')));
    drag(canvas, [[10, 10]]);
    expect(await next()).to.deep.equal([110, 110, 130]);
    expect(await next()).to.deep.equal([110, 90, 70]);
  });

  it('is not shown again if a run saw it, nor if it was cancelled, nor after a reset', async () => {
    const { canvas, next, shown } = await mountBlock(
      block('loop', report('u_mouseDown * 100.0, 0, 0, 255')),
    );
    point(canvas, 'pointerdown', 10, 10);
    expect(await next()).to.deep.equal([100, 0, 0]);
    point(canvas, 'pointerup', 10, 10);
    point(canvas, 'pointerdown', 20, 10);
    point(canvas, 'pointercancel', 20, 10);
    expect(await next()).to.deep.equal([0, 0, 0]);
    drag(canvas, [[10, 10]]);
    canvas.reset();
    expect(await shown()).to.deep.equal([0, 0, 0]);
  });

  it('reaches a pass inside a loop, and ends there', async () => {
    const inner = block('', report('u_mouseDown * 100.0, 0, 0, 255'), 'inner');
    const { canvas, next } = await mountBlock(
      block('loop', `${inner}<draw-texture use="inner"></draw-texture>`),
    );
    drag(canvas, [[10, 10]]);
    expect(await next()).to.deep.equal([100, 0, 0]);
    expect(await next()).to.deep.equal([0, 0, 0]);
  });

  it('leaves its mark on a preserved target, though no frame came while it lasted', async () => {
    const { canvas, shown } = await mountBlock(
      block('preserve', pass('vec4(1); if (u_mouseDown < 0.5) discard', UNIFORMS)),
    );
    expect(await shown()).to.deep.equal([0, 0, 0]);
    drag(canvas, [[10, 10]]);
    expect(await shown()).to.deep.equal([255, 255, 255]);
  });
});
