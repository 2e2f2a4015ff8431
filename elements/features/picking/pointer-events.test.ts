import { expect } from 'chai';
import { DRIVER } from '../../../src/page/element-nodes.js';
import { resetMouse, sendMouse } from '../../../test/runner/commands.js';
import { liveContexts, liveGlObjects, named, recordGl } from '../../../test/support/gl-spy.js';
import {
  flat,
  frames,
  mount,
  pass,
  positions,
  quad,
  tinted,
  until,
} from '../../../test/support/scene.js';

const SIZE = 'width="100" height="100"';
const HALVES = flat(
  tinted('red', positions(quad(-1, 0, 0, 1)), 'id="a"') +
    tinted('blue', positions(quad(0, 0, 1, 1)), 'id="b"'),
  'id="both" pickable',
);
const DOTS =
  '<point-sprites id="dots" radius="10" pickable><vertex-buffer name="position">25 25 75 25</vertex-buffer></point-sprites>';

/** Lists the events of these types that are fired on the canvas's commands and scopes. */
function listen(canvas, types: string) {
  const heard: string[] = [];
  for (const type of types.split(' ')) {
    canvas.addEventListener(
      type,
      ({ target, instance }) =>
        target !== canvas && heard.push(`${type} ${target.id}${instance || ''}`),
      true,
    );
  }
  return heard;
}

function clientAt(canvas, x, y) {
  const { left, top } = canvas.getBoundingClientRect();
  return [Math.round(left + x), Math.round(top + y)] as [number, number];
}
const moveTo = (canvas, x, y) => sendMouse({ type: 'move', position: clientAt(canvas, x, y) });
function fire(canvas, type, x, y, init = {}) {
  const [clientX, clientY] = clientAt(canvas, x, y);
  return canvas.dispatchEvent(
    new PointerEvent(type, { clientX, clientY, bubbles: true, cancelable: true, ...init }),
  );
}
async function expectHeard(heard: string[], expected: string) {
  await until(() => heard.length >= expected.split(', ').length);
  expect(heard.splice(0).join(', ')).to.equal(expected);
}

describe('pointer events on commands', () => {
  afterEach(() => resetMouse());

  it('crosses borders as the DOM does', async () => {
    const canvas = await mount(HALVES, SIZE);
    const heard = listen(canvas, 'pointerover pointerenter pointerout pointerleave mouseover');
    await moveTo(canvas, 25, 25);
    await expectHeard(heard, 'pointerover a, pointerenter both, pointerenter a, mouseover a');
    await moveTo(canvas, 75, 25);
    await expectHeard(
      heard,
      'pointerout a, pointerleave a, pointerover b, pointerenter b, mouseover b',
    );
    await moveTo(canvas, 300, 25);
    await expectHeard(heard, 'pointerout b, pointerleave b, pointerleave both');
  });

  it('enters and leaves each instance, with no GL calls while the scene is still', async () => {
    const canvas = await mount(DOTS, SIZE);
    const heard = listen(canvas, 'pointerover pointerout');
    await moveTo(canvas, 25, 25);
    await expectHeard(heard, 'pointerover dots');
    const calls = await recordGl(async () => {
      await moveTo(canvas, 75, 25);
      await expectHeard(heard, 'pointerout dots, pointerover dots1');
    });
    expect(calls).to.deep.equal([]);
  });

  it('delivers a click once and in order, whether or not the ids are here, hit or miss', async () => {
    const canvas = await mount(HALVES, SIZE);
    const heard = listen(canvas, 'pointerdown pointerup');
    canvas.parentNode.addEventListener('click', ({ target }) =>
      heard.push(`click ${target.id || 'canvas'}`),
    );
    await sendMouse({ type: 'click', position: clientAt(canvas, 25, 25) });
    await expectHeard(heard, 'pointerdown a, pointerup a, click a');
    await sendMouse({ type: 'click', position: clientAt(canvas, 25, 75) });
    await expectHeard(heard, 'click canvas');
    canvas.querySelector('#a').hidden = true;
    fire(canvas, 'click', 25, 25);
    fire(canvas, 'click', 75, 25);
    await expectHeard(heard, 'click canvas, click b');
  });

  it('answers each click from the scene as it was at that moment', async () => {
    const canvas = await mount(DOTS, SIZE);
    const heard = listen(canvas, 'click');
    await canvas.pick(25, 25);
    for (let i = 0; i < 6; i++) {
      canvas.querySelector('vertex-buffer').data = i % 2 ? [25, 25, 75, 25] : [75, 25, 25, 25];
      fire(canvas, 'click', 25, 25);
    }
    await expectHeard(heard, Array(3).fill('click dots1, click dots').join(', '));
  });

  it('carries what a pen says, and lets a finger go when it lifts', async () => {
    const canvas = await mount(HALVES, SIZE);
    const heard = listen(canvas, 'pointerover pointerdown pointerup pointerout pointercancel');
    const finger = { pointerType: 'touch', pointerId: 7 };
    fire(canvas, 'pointerdown', 25, 25, finger);
    fire(canvas, 'pointerup', 25, 25, finger);
    await expectHeard(heard, 'pointerover a, pointerdown a, pointerup a, pointerout a');
    let copy;
    canvas.querySelector('#b').onpointerdown = (event) => (copy = event).preventDefault();
    const pen = { pointerType: 'pen', pointerId: 8, pressure: 0.25, tiltX: 30, shiftKey: true };
    expect(fire(canvas, 'pointerdown', 75, 25, pen)).to.equal(false);
    expect(copy).to.include({ ...pen, instance: 0 });
    fire(canvas, 'pointercancel', 0, 0, pen);
    await expectHeard(heard, 'pointerover b, pointerdown b, pointercancel b, pointerout b');
  });

  it('names the right pixel on a scaled canvas at ratio 2', async () => {
    const canvas = await mount(HALVES, `${SIZE} pixel-ratio="2"`);
    Object.assign(canvas.style, {
      position: 'fixed',
      left: 0,
      top: 0,
      scale: 3,
      transformOrigin: '0 0',
    });
    const heard = listen(canvas, 'click');
    for (const [x, y] of [
      [149, 149],
      [150, 149],
      [150, 150],
      [0, 0],
    ])
      fire(canvas, 'click', x, y);
    await expectHeard(heard, 'click a, click b, click a');
  });

  it('notices a scene that changes under a resting pointer', async () => {
    const canvas = await mount(DOTS, SIZE);
    const heard = listen(canvas, 'pointerover pointerout');
    await moveTo(canvas, 25, 25);
    await expectHeard(heard, 'pointerover dots');
    canvas.querySelector('vertex-buffer').data = [75, 75, 25, 25];
    await expectHeard(heard, 'pointerout dots, pointerover dots1');
  });

  it('hovers over an animated scene by reading only near the pointer', async () => {
    const canvas = await mount(
      pass('vec4(1); if (u_time < 0.0) discard', 'uniform float u_time;', '', 'id="a" pickable'),
      SIZE,
    );
    const heard = listen(canvas, 'pointerover');
    const calls = await recordGl(async () => {
      await moveTo(canvas, 50, 50);
      await expectHeard(heard, 'pointerover a');
      await frames(3);
    });
    canvas.paused = true;
    await frames(2);
    await until(() => !liveGlObjects().includes('Sync'));
    expect(new Set(named(calls, 'readPixels').map(({ args }) => args[2] * args[3]))).to.deep.equal(
      new Set([32 * 32]),
    );
  });

  it('reads nothing during a pan, and does not take its end for a click', async () => {
    const canvas = await mount(`<camera-2d center="50 50" controls></camera-2d>${DOTS}`, SIZE);
    const heard = listen(canvas, 'pointerdown click');
    await moveTo(canvas, 25, 25);
    await sendMouse({ type: 'down' });
    await expectHeard(heard, 'pointerdown dots');
    const calls = await recordGl(async () => {
      for (const y of [40, 55, 75]) await moveTo(canvas, 25, y).then(() => frames());
    });
    expect(named(calls, 'readPixels')).to.be.empty;
    await sendMouse({ type: 'up' });
    await sendMouse({ type: 'click', position: clientAt(canvas, 75, 75) });
    await expectHeard(heard, 'pointerdown dots1, click dots1');
  });

  it('does not draw without end when the context is lost under a resting pointer', async () => {
    const canvas = await mount(HALVES, SIZE);
    const heard = listen(canvas, 'pointerover pointerout');
    await moveTo(canvas, 25, 25);
    await expectHeard(heard, 'pointerover a');
    let attempts = 0;
    // Removing the canvas ends the loop, which would otherwise hang the page.
    canvas.addEventListener('frame', () => ++attempts > 100 && canvas.remove());
    const gl = liveContexts().find((gl) => canvas.shadowRoot.contains(gl.canvas))!;
    gl.getExtension('WEBGL_lose_context')!.loseContext();
    await until(() => !canvas[DRIVER].scene.renderer);
    canvas.draw();
    await frames();
    expect(attempts).to.be.below(100);
    await expectHeard(heard, 'pointerout a, pointerover a');
  });

  it('leaves a canvas with nothing pickable alone', async () => {
    const canvas = await mount(flat(positions() + tinted('red')), SIZE);
    expect(await recordGl(() => expect(fire(canvas, 'click', 5, 5)).to.equal(true))).to.deep.equal(
      [],
    );
  });
});
