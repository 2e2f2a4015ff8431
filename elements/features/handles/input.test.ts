import { expect } from 'chai';
import {
  resetMouse,
  sendKeys,
  sendMouse,
  sendPen,
  sendTouch,
} from '../../../test/runner/commands.js';
import { handle, mountHandles } from '../../../test/support/handles.js';
import { expectClean, frames, page, RED, sleep, until } from '../../../test/support/scene.js';
import { expectNear } from '../../../test/support/space.js';

const CAMERA = '<camera-2d controls center="60 40"></camera-2d>';

afterEach(async () => {
  scrollTo(0, 0);
  await resetMouse();
});

describe('the mouse on a handle', () => {
  it('goes before the camera and picking, which still work beside it', async () => {
    const { canvas, a, drag } = await mountHandles(
      `${CAMERA}<sdf-shape pickable><sdf-circle radius="300"></sdf-circle></sdf-shape>${handle('value="30 30"')}`,
    );
    const [camera, shape] = canvas.children;
    let presses = 0;
    shape.addEventListener('pointerdown', () => presses++);
    await drag([30, 30], [40, 50]);
    expectNear([...a.value, ...camera.center, presses], [40, 50, 60, 40, 0]);
    await drag([100, 20], [110, 20]);
    expectNear([...a.value, ...camera.center, presses], [40, 50, 50, 40, 1]);
    await drag([50, 50], [60, 50]);
    expectNear(a.value, [50, 50]);
  });

  it('is no longer over the pickable tag beneath', async () => {
    const { canvas, moveTo } = await mountHandles(
      `<sdf-shape pickable><sdf-circle radius="300"></sdf-circle></sdf-shape>${handle('value="30 30"')}`,
    );
    const heard: string[] = [];
    for (const type of ['pointerover', 'pointerout'])
      canvas.firstChild.addEventListener(type, () => heard.push(type));
    for (const [i, x] of [100, 30, 100].entries()) {
      await moveTo([x, 30]);
      await until(() => heard.length > i);
    }
    expect(heard).to.deep.equal(['pointerover', 'pointerout', 'pointerover']);
  });

  it('is let go after a drag in which the canvas was moved, and can be taken again', async () => {
    const { canvas, a, moveTo, drag } = await mountHandles(handle('value="30 30"'));
    await moveTo([30, 30]);
    await sendMouse({ type: 'down' });
    await moveTo([50, 30]);
    canvas.parentNode.prepend(canvas);
    await moveTo([110, 70]);
    await sendMouse({ type: 'up' });
    await canvas.updateComplete;
    // Chromium takes the pointer away at the move, and Firefox lets the drag go on.
    const [x, y] = a.value.map(Math.round);
    expect([x, y]).to.be.deep.oneOf([
      [50, 30],
      [110, 70],
    ]);
    await moveTo([x + 3, y + 3]);
    expectNear(a.value, [x, y]);
    await drag([x, y], [50, 60]);
    expectNear(a.value, [50, 60]);
  });

  it('leaves the wheel to the camera', async () => {
    const { canvas, grips } = await mountHandles(CAMERA + handle('value="30 30"'));
    const { x, y } = grips()[0].getBoundingClientRect();
    const init = { clientX: x + 22, clientY: y + 22, deltaY: -30, ctrlKey: true, cancelable: true };
    const wheel = new WheelEvent('wheel', { ...init, bubbles: true, composed: true });
    expect(grips()[0].dispatchEvent(wheel)).to.equal(false);
    expect(canvas.firstChild.zoom).to.be.above(1);
  });

  it('shows a cursor, and Escape takes the drag back', async () => {
    const { a, moveTo, press, grips, heard } = await mountHandles(handle('value="30 30"'));
    expect(getComputedStyle(grips()[0]).cursor).to.equal('grab');
    await moveTo([30, 30]);
    await sendMouse({ type: 'down' });
    await moveTo([60, 60]);
    expect(getComputedStyle(grips()[0]).cursor).to.equal('grabbing');
    await press('Escape');
    await moveTo([70, 60]);
    await sendMouse({ type: 'up' });
    expect(a.value).to.deep.equal([30, 30]);
    expect(heard).to.not.include('change drag-handle');
  });

  it('can take a replayed handle at each of its places', async () => {
    const { canvas, a, drag } = await mountHandles(
      `<draw-group id="g">${handle('value="20 20"')}</draw-group><model-transform position="60 0"><draw-group use="g"></draw-group></model-transform>`,
    );
    await drag([80, 20], [90, 60]);
    expectNear(a.value, [30, 60]);
    await expectClean(canvas, RED, 30, 60);
  });
});

describe('fingers and a pen', () => {
  before(async function () {
    if (!(await sendTouch())) this.skip();
  });

  async function swipe(x: number) {
    const mounted = await mountHandles(CAMERA + handle('value="30 60" radius="3"'));
    page('').style.height = '5000px';
    await frames(3);
    await sendTouch(
      { type: 'touchStart', fingers: [mounted.position(x, 60)] },
      ...[40, 30, 20, 10].map((y) => ({
        type: 'touchMove' as const,
        fingers: [mounted.position(x, y)],
      })),
    );
    // A finger that rests before it lifts starts no glide.
    await sleep(200);
    await sendTouch({ type: 'touchEnd', fingers: [] });
    await frames(3);
    return mounted;
  }

  it('takes a small handle from 20 pixels away, and neither scrolls nor pans', async () => {
    const { canvas, a } = await swipe(50);
    expectNear([...a.value, ...canvas.firstChild.center, scrollY], [30, 10, 60, 40, 0]);
  });

  it('moves two handles at once', async () => {
    const { canvas, a, b, position, heard } = await mountHandles(
      CAMERA + handle('value="30 30"') + handle('value="50 30"'),
    );
    await sendTouch(
      { type: 'touchStart', fingers: [position(30, 30)] },
      { type: 'touchStart', fingers: [position(30, 30), position(50, 30)] },
      { type: 'touchMove', fingers: [position(10, 60), position(100, 10)] },
      { type: 'touchEnd', fingers: [] },
    );
    await until(() => heard.filter((each) => each.startsWith('change')).length === 2);
    expectNear([...a.value, ...b.value, canvas.firstChild.zoom], [10, 60, 100, 10, 1]);
  });

  it('follows a pen', async () => {
    const { a, position } = await mountHandles(handle('value="30 30"'));
    await sendPen(position(30, 30), position(80, 50));
    expectNear(a.value, [80, 50]);
  });

  it('still scrolls beside a handle', async () => {
    const { a } = await swipe(100);
    expect(scrollY).to.be.above(0);
    expect(a.value).to.deep.equal([30, 60]);
  });
});

describe('the keyboard on a handle', () => {
  it('reaches each by Tab, with a ring that a press does not show', async () => {
    (page('<button>Before</button>').firstChild as HTMLElement).focus();
    const { a, b, press, drag, grips, heard } = await mountHandles(
      handle('value="30 30"') + handle('value="80 30" step="2"'),
    );
    const rings = () => grips().map((grip) => getComputedStyle(grip, '::after').outlineStyle);
    await press('Tab', 'ArrowRight');
    expect(rings()).to.deep.equal(['solid', 'none']);
    expect(heard).to.deep.equal(['input drag-handle', 'change drag-handle']);
    await press('Tab', 'ArrowLeft');
    await sendKeys({ down: 'Shift' });
    await press('ArrowDown');
    await sendKeys({ up: 'Shift' });
    expect([a.value, b.value]).to.deep.equal([
      [35, 30],
      [78, 50],
    ]);
    await press('Home');
    expect(b.value).to.deep.equal([80, 30]);
    await drag([35, 30]);
    expect(rings()).to.deep.equal(['none', 'none']);
  });

  const AHEAD = '<camera-3d position="4 0 0" fov="90" controls></camera-3d>';
  for (const [name, scene, keys, to] of [
    [
      'under a turn and a mirror',
      `<model-transform position="60 40" rotation="90" scale="50 -50">${handle('')}</model-transform>`,
      ['ArrowRight', 'ArrowUp', 'ArrowUp'],
      [-0.2, 0.1],
    ],
    [
      'on a line',
      handle('value="30 30" along="0 1"'),
      ['ArrowUp', 'ArrowUp', 'ArrowRight'],
      [30, 25],
    ],
    ['at the edge of the view', handle('value="3 30"'), ['ArrowLeft'], [3, 30]],
    [
      'in 3D',
      AHEAD + handle('value="0 0 0" step="1"'),
      ['ArrowRight', 'ArrowUp', 'PageUp'],
      [-1, 1, -1],
    ],
    [
      'in a slanted plane',
      AHEAD + handle('value="0 0 0" step="1" plane="2 1 0"'),
      ['ArrowUp'],
      [-0.5, 1, 0],
    ],
  ] as const)
    it(`goes the way of the arrow ${name}`, async () => {
      const { a, press } = await mountHandles(scene);
      a.focus();
      await press(...keys);
      expect(a.value).to.deep.equal(to);
    });

  it('makes its canvas a group, for as long as it is there', async () => {
    const real = HTMLElement.prototype.attachInternals;
    let internals;
    HTMLElement.prototype.attachInternals = function () {
      return (internals = real.call(this));
    };
    const { canvas, a } = await mountHandles(handle('')).finally(
      () => (HTMLElement.prototype.attachInternals = real),
    );
    expect(internals.role).to.equal('group');
    a.hidden = true;
    await canvas.updateComplete;
    expect(internals.role).to.equal('img');
  });

  it('is named to a screen reader, and passes axe-core', async () => {
    await import('axe-core/axe.js' as string);
    const { canvas, a, b, grips, press } = await mountHandles(
      `Two points.${handle('value="30 30" aria-label="Start"')}${handle('id="end" value="80.2 30"')}`,
    );
    a.focus();
    await press('ArrowDown');
    const told = grips().map((grip) =>
      ['role', 'aria-label', 'aria-valuetext'].map((name) => grip.getAttribute(name)).join('; '),
    );
    expect(told).to.deep.equal(['slider; Start; 30, 35', 'slider; end; 80, 30']);
    const { violations } = await (window as any).axe.run(canvas);
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).to.deep.equal([]);
    a.remove();
    b.hidden = true;
    await canvas.updateComplete;
    expect(grips()).to.deep.equal([]);
  });
});
