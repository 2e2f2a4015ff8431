import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { resetMouse, sendMouse } from '../../../test/runner/commands.js';
import { mount, page, tinted } from '../../../test/support/scene.js';
import { expectNear, placed, sent, square } from '../../../test/support/space.js';

async function steered(camera: string) {
  const canvas = await mount(camera + placed(square() + tinted('red')), 'width="200" height="100"');
  const { left, top } = canvas.getBoundingClientRect();
  const at = (x, y) => ({ clientX: left + x, clientY: top + y, bubbles: true, cancelable: true });
  return {
    canvas,
    camera: canvas.querySelector('[controls]'),
    at,
    mouse: (x, y) =>
      sendMouse({ type: 'move', position: [Math.round(left + x), Math.round(top + y)] }),
    /** Returns whether the page may scroll. */
    wheel: (x, y, init) => canvas.dispatchEvent(new WheelEvent('wheel', { ...at(x, y), ...init })),
    finger: (type, pointerId, x, y) =>
      canvas.dispatchEvent(
        new PointerEvent(`pointer${type}`, { ...at(x, y), pointerId, pointerType: 'touch' }),
      ),
  };
}

const changeOf = (camera) => new Promise((resolve) => camera.addEventListener('change', resolve));

/** Where a world point on z = 0 is drawn, in the canvas's pixels. */
function project(canvas, x: number, y: number) {
  const m = sent(canvas);
  const [clipX, clipY, , w] = [0, 1, 2, 3].map((row) => m[row] * x + m[4 + row] * y + m[12 + row]);
  return [100 + (100 * clipX) / w, 50 - (50 * clipY) / w];
}

describe('camera controls', () => {
  afterEach(() => resetMouse());

  it('pans with a drag, past the edge, and fires one change and no click', async () => {
    const { canvas, camera, mouse } = await steered('<camera-2d controls zoom="2"></camera-2d>');
    const heard: string[] = [];
    for (const type of ['change', 'click']) canvas.addEventListener(type, () => heard.push(type));
    await mouse(100, 50);
    await sendMouse({ type: 'down' });
    await mouse(120, 60);
    await mouse(260, 70);
    expect(heard).to.deep.equal([]);
    await sendMouse({ type: 'up' });
    expectNear(camera.center, [-80, -10]);
    expect(heard).to.deep.equal(['change']);
  });

  for (const camera of [
    'camera-2d zoom="20" rotation="30"',
    'camera-3d position="2 1 4"',
    'camera-3d position="2 1 4" orthographic="4"',
  ]) {
    it(`zooms about the pointer with ${camera}`, async () => {
      const {
        canvas,
        wheel,
        camera: element,
      } = await steered(`<${camera} controls="greedy"></${camera.slice(0, 9)}>`);
      const [x, y] = project(canvas, 1, 1);
      const before = project(canvas, 0, 0);
      expect(wheel(x, y, { deltaY: -300 })).to.equal(false);
      // A mouse event holds whole pixels.
      expectNear(project(canvas, 1, 1), [x, y], 1.5);
      const after = project(canvas, 0, 0);
      expect(Math.hypot(after[0] - x, after[1] - y)).to.be.above(
        1.6 * Math.hypot(before[0] - x, before[1] - y),
      );
      await changeOf(element);
    });
  }

  it('lets a long page scroll until the canvas is chosen, but takes a pinch', async () => {
    const { canvas, camera, wheel } = await steered(
      '<camera-2d controls max-zoom="3"></camera-2d>',
    );
    page('').style.height = '5000px';
    expect(wheel(100, 50, { deltaY: -100 })).to.equal(true);
    expect(getComputedStyle(canvas).touchAction).to.equal('pan-y');
    expect(camera.zoom).to.equal(1);
    expect(wheel(100, 50, { deltaY: -10, ctrlKey: true })).to.equal(false);
    expect(camera.zoom).to.be.above(1);
    canvas.focus();
    expect(getComputedStyle(canvas).touchAction).to.equal('none');
    for (let i = 0; i < 3; i++)
      expect(wheel(100, 50, { deltaY: -1, deltaMode: 2 })).to.equal(false);
    expectNear([camera.zoom], [3]);
    wheel(100, 50, { deltaX: 30 });
    expectNear(camera.center, [10, 0]);
    await sendKeys({ press: 'Escape' });
    expect(wheel(100, 50, { deltaY: 100 })).to.equal(true);
  });

  it('keeps what is under two fingers there', async () => {
    const { camera, finger, at } = await steered('<camera-2d controls></camera-2d>');
    finger('down', 1, 40, 30);
    finger('down', 2, 80, 30);
    finger('move', 1, 30, 30);
    finger('move', 2, 150, 30);
    expectNear([camera.zoom], [3]);
    expectNear(
      [...camera.toWorld(at(30, 30)), ...camera.toWorld(at(150, 30))],
      [-60, -20, -20, -20],
    );
  });

  it('measures from the picture, and not from its padding', async () => {
    const { canvas, camera, at } = await steered('<camera-2d controls></camera-2d>');
    canvas.style.padding = '10px 0 0 40px';
    await canvas.updateComplete;
    expectNear(camera.toWorld(at(40, 10)), [-100, -50]);
  });

  it('orbits, and stops short of the pole', async () => {
    const { camera, finger } = await steered('<camera-3d controls></camera-3d>');
    finger('down', 1, 100, 50);
    finger('move', 1, 150, 50);
    expectNear(camera.position, [-5, 0, 0]);
    finger('move', 1, 150, 500);
    expectNear(camera.position, [-0.05, 5, 0], 0.001);
  });

  it('takes keys, and Home goes back to what a script last set', async () => {
    const { canvas, camera } = await steered('<camera-2d controls></camera-2d>');
    canvas.focus();
    await sendKeys({ press: 'ArrowUp' });
    camera.center = [5, 5];
    for (const press of ['ArrowRight', '=']) await sendKeys({ press });
    expectNear([...camera.center, camera.zoom], [45, 5, 1.25]);
    await sendKeys({ press: 'Home' });
    expectNear([...camera.center, camera.zoom], [5, 5, 1]);
  });

  it('steers the camera of the viewport under the pointer', async () => {
    const { canvas, wheel } = await steered(
      `<camera-2d controls="greedy"></camera-2d>${placed(square() + tinted('red'))}<viewport-rect width="50" height="50"></viewport-rect><camera-2d controls></camera-2d>`,
    );
    const [ground, inset] = canvas.querySelectorAll('camera-2d');
    wheel(25, 75, { deltaY: -300 });
    expectNear([ground.zoom, inset.zoom, ...inset.center], [1, 2, 0, 0]);
  });

  for (const [how, undo] of Object.entries({
    'loses controls': (camera) => camera.removeAttribute('controls'),
    'is hidden': (camera) => (camera.hidden = true),
    'is removed': (camera) => camera.remove(),
  })) {
    it(`leaves the canvas as it was when the camera ${how}`, async () => {
      const { canvas, camera, wheel } = await steered('<camera-2d controls="greedy"></camera-2d>');
      undo(camera);
      await canvas.updateComplete;
      expect(wheel(100, 50, { deltaY: 100 })).to.equal(true);
      expect(canvas.hasAttribute('tabindex')).to.equal(false);
      expect(getComputedStyle(canvas).touchAction).to.equal('auto');
    });
  }
});
