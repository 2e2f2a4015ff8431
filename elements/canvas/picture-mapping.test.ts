import { expect } from 'chai';
import { resetMouse, sendMouse } from '../../test/runner/commands.js';
import { mountStyled } from '../../test/support/places.js';
import { BLACK, expectClean, pass, RED, WHITE } from '../../test/support/scene.js';
import { expectNear } from '../../test/support/space.js';

const CORNERS = [
  [15, 15],
  [105, 15],
  [15, 65],
  [105, 65],
];
const DOTS = `<point-sprites radius="10" pickable><vertex-buffer name="position">${CORNERS}</vertex-buffer></point-sprites>`;
const CAMERA = '<camera-2d center="60 40" controls="greedy"></camera-2d>';
const SPOT = pass(
  'distance(u_mouse, gl_FragCoord.xy) < 5.0 ? vec4(1, 0, 0, 1) : vec4(1)',
  'uniform vec2 u_mouse;',
);

const STYLES = {
  'a quarter turn': ['rotate: 90deg'],
  'a mirror': ['scale: -1 1'],
  'a skew inside a turn': ['transform: skewX(25deg) scale(1.5, 1.2)', 'rotate: 200deg'],
  zoom: ['zoom: 1.5; rotate: 30deg'],
  perspective: ['transform: rotateY(40deg) rotateX(20deg) scale(1.5)', 'perspective: 300px'],
  'a card seen from behind': ['transform: perspective(250px) rotateY(160deg)'],
};

describe('the pointer under CSS transforms', () => {
  afterEach(() => resetMouse());

  for (const [name, styles] of Object.entries(STYLES)) {
    it(`picks, and finds the world point, under ${name}`, async () => {
      const { canvas, at, position } = await mountStyled(CAMERA + DOTS, ...styles);
      const found: number[] = [];
      canvas.addEventListener('click', ({ instance }) => found.push(instance));
      for (const [x, y] of CORNERS) {
        canvas.dispatchEvent(new PointerEvent('click', { ...at(x, y), bubbles: true }));
        await sendMouse({ type: 'click', position: position(x, y) });
        expectNear(canvas.querySelector('camera-2d').toWorld(at(x, y)), [x, y], 0.05);
      }
      expect(found).to.deep.equal([0, 0, 1, 1, 2, 2, 3, 3]);
    });

    it(`keeps a dragged point under the mouse, under ${name}`, async () => {
      const { canvas, position } = await mountStyled(CAMERA + DOTS, ...styles);
      await sendMouse({ type: 'move', position: position(30, 20) });
      await sendMouse({ type: 'down' });
      await sendMouse({ type: 'move', position: position(90, 50) });
      await sendMouse({ type: 'up' });
      expectNear(canvas.querySelector('camera-2d').center, [0, 10], 1.5);
    });

    it(`paints, and sets u_mouse, under ${name}`, async () => {
      const { canvas, at } = await mountStyled(`${SPOT}<paint-surface></paint-surface>`, ...styles);
      const fire = (type, init) =>
        canvas.dispatchEvent(new PointerEvent(type, { buttons: 1, isPrimary: true, ...init }));
      fire('pointerdown', at(10, 10));
      const coalescedEvents = [at(100, 10), at(100, 60)].map((p) => new PointerEvent('', p));
      fire('pointermove', { ...at(100, 60), coalescedEvents });
      fire('pointermove', { ...at(20, 60), buttons: 0 });
      await expectClean(canvas, BLACK, 55, 10);
      await expectClean(canvas, BLACK, 100, 35);
      await expectClean(canvas, WHITE, 55, 35);
      await expectClean(canvas, RED, 20, 60);
    });
  }

  for (const [edge, style] of Object.entries({
    bottom: 'transform-origin: 50% 0; transform: perspective(60px) rotateX(60deg)',
    top: 'transform-origin: 50% 100%; transform: perspective(60px) rotateX(-60deg)',
  })) {
    it(`maps what is in sight of a floor whose ${edge} is behind the viewer`, async () => {
      const { canvas, at } = await mountStyled(CAMERA + DOTS, style);
      const y = edge === 'top' ? 65 : 15;
      for (const x of [15, 105])
        expectNear(canvas.querySelector('camera-2d').toWorld(at(x, y)), [x, y], 0.5);
    });
  }

  it("pans along the window's axis with a sideways wheel", async () => {
    const { canvas, at } = await mountStyled(CAMERA + DOTS, 'scale: -1 1');
    canvas.dispatchEvent(new WheelEvent('wheel', { ...at(60, 40), deltaX: 30 }));
    expectNear(canvas.querySelector('camera-2d').center, [30, 40]);
  });

  it('moves no camera while the canvas has no size', async () => {
    const { canvas, at } = await mountStyled(CAMERA + DOTS);
    canvas.dispatchEvent(new PointerEvent('pointerdown', at(30, 20)));
    canvas.style.width = '0';
    canvas.dispatchEvent(new PointerEvent('pointermove', at(90, 50)));
    expect(canvas.querySelector('camera-2d').center).to.deep.equal([60, 40]);
  });
});
