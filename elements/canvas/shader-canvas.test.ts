import { expect } from 'chai';
import { resetMouse, sendMouse, setPixelRatio } from '../../test/runner/commands.js';
import { named, recordGl } from '../../test/support/gl-spy.js';
import {
  BLACK,
  BLUE,
  canvasMarkup,
  expectClean,
  flat,
  frames,
  mount,
  page,
  pass,
  pixelIn,
  positions,
  RED,
  tinted,
  until,
} from '../../test/support/scene.js';

const ANIMATED = pass('vec4(fract(u_time), 0, 0, 1)', 'uniform float u_time;');
const STILL = flat(positions() + tinted('red'));
const sizeOf = async (canvas) => canvas.toImageData().then(({ width, height }) => [width, height]);

/** How many frame callbacks the library asks for while `action` runs. */
async function frameRequests(action) {
  const real = window.requestAnimationFrame;
  let count = 0;
  window.requestAnimationFrame = (callback) => (count++, real(callback));
  try {
    await action();
  } finally {
    window.requestAnimationFrame = real;
  }
  return count;
}

async function expectQuiet() {
  await frames(4);
  expect(await recordGl(async () => expect(await frameRequests(() => frames(4))).to.equal(0))).to.be
    .empty;
}

describe('scheduling', () => {
  it('draws by itself, and then is idle, pointer or not', async () => {
    const canvas: any = page(canvasMarkup(STILL)).firstElementChild;
    await until(() => canvas.stats.draws);
    await expectQuiet();
    expect(
      await frameRequests(() =>
        canvas.dispatchEvent(new PointerEvent('pointermove', { clientX: 10 })),
      ),
    ).to.equal(0);
    await expectClean(canvas, RED);
  });

  it('shares one frame callback among all canvases', async () => {
    const canvases = [await mount(ANIMATED), await mount(ANIMATED), await mount(ANIMATED)];
    await until(() => canvases.every(({ time }) => time > 0));
    expect(await frameRequests(() => frames(5))).to.be.within(4, 7);
  });

  it('rests while out of sight, paused or at speed 0, and goes on after', async () => {
    const canvas = await mount(ANIMATED);
    for (const [stop, resume] of [
      [() => (canvas.style.marginTop = '5000px'), () => (canvas.style.marginTop = '')],
      [() => (canvas.speed = 0), () => (canvas.speed = 0.5)],
      [() => (canvas.paused = true), () => (canvas.paused = 'false')],
    ]) {
      stop();
      await expectQuiet();
      const { time } = canvas;
      resume();
      await until(() => canvas.time > time);
    }
  });

  it('completes an update and gives a snapshot while out of sight', async () => {
    const canvas = await mount(STILL, 'style="margin-top: 5000px"');
    canvas.querySelector('uniform-value').value = 'blue';
    expect(await frameRequests(() => expectClean(canvas, BLUE))).to.equal(0);
  });

  it('moves the clock by step() and time, and not by draw() or a snapshot', async () => {
    const canvas = await mount(ANIMATED, 'paused time="0.5"');
    const seen: any[] = [];
    canvas.addEventListener('frame', ({ detail }) => seen.push(detail));
    canvas.draw();
    await expectClean(canvas, [128, 0, 0, 255]);
    canvas.step();
    expect(seen).to.deep.equal([
      { time: 0.5, delta: 0 },
      { time: 0.5 + 1 / 60, delta: 1 / 60 },
    ]);
    canvas.time = 0.5;
    expect(canvas.time).to.equal(0.5);
    canvas.reset();
    await expectClean(canvas, BLACK);
  });

  it('multiplies the clock by speed from now on, and step() too', async () => {
    const canvas = await mount(
      ANIMATED,
      'paused time="0.5" speed="input(s)"',
      '<input id="s" value="15">',
    );
    canvas.step();
    expect(canvas.time).to.equal(0.75);
    canvas.speed = -30;
    await expectClean(canvas, [191, 0, 0, 255]);
    canvas.step();
    await expectClean(canvas, [64, 0, 0, 255]);
    canvas.paused = false;
    await until(() => canvas.time < 0);
  });

  it('takes an animation back from its end, and an endless one back past 0', async () => {
    const animated = (repeat) =>
      pass(
        'vec4(level, 0, 0, 1)',
        'uniform float level;',
        `<uniform-value name="level" value="0"><animate-value values="0; 1" ${repeat}></animate-value></uniform-value>`,
      );
    const canvas = await mount(animated(''), 'time="1.1"');
    await expectQuiet();
    canvas.speed = -20;
    await until(() => canvas.time <= 0);
    await expectQuiet();
    await expectClean(canvas, BLACK);
    await expectClean(await mount(animated('repeat'), 'paused time="-0.25"'), [191, 0, 0, 255]);
  });

  it("shows a frame listener's edits in that frame, on every frame with loop", async () => {
    const canvas = await mount(STILL, 'loop');
    let count = 0;
    canvas.addEventListener(
      'frame',
      () => (canvas.querySelector('uniform-value').value = [++count / 255, 0, 0, 1]),
    );
    await until(() => count > 5);
    const sent = named(await recordGl(() => canvas.draw()), 'uniform4f');
    expect(sent[0].args[1]).to.be.closeTo(count / 255, 1e-6);
  });
});

describe('stats and trace', () => {
  it('count and list exactly the calls that GL saw, each with its element', async () => {
    const canvas = await mount(
      `${STILL}<render-targets><color-target id="a"></color-target>${ANIMATED}</render-targets>`,
      'paused',
    );
    canvas.querySelector('uniform-value').value = 'blue';
    canvas.querySelector('vertex-buffer').write(0, [-2]);
    canvas.time = 0.3;
    let trace;
    const calls = await recordGl(() => (trace = canvas.trace()));
    expect(trace.map(({ name }) => name)).to.deep.equal(calls.map(({ name }) => name));
    expect(canvas.stats).to.include({ calls: calls.length, draws: 2, bytesUploaded: 4 });
    const causeOf = (call) => trace.find(({ name }) => name === call).element.localName;
    expect(['uniform4f', 'bufferSubData', 'drawArrays', 'useProgram'].map(causeOf)).to.deep.equal([
      'uniform-value',
      'vertex-buffer',
      'draw-arrays',
      'shader-program',
    ]);
  });

  it('leave out redundant calls, unless the trace is cold', async () => {
    const canvas = await mount(STILL);
    expect(canvas.trace().map(({ name }) => name)).to.deep.equal(['clearBufferfv', 'drawArrays']);
    expect(canvas.trace({ cold: true }).map(({ name }) => name)).to.include.members([
      'useProgram',
      'bindVertexArray',
      'viewport',
      'uniform4f',
    ]);
    await expectClean(canvas, RED);
  });
});

describe('size and place', () => {
  afterEach(() => setPixelRatio(1));

  it('is 300 × 150 by default, and CSS overrides its attributes', async () => {
    const canvas: any = page(
      `<shader-canvas pixel-ratio="1">${STILL}</shader-canvas>`,
    ).firstElementChild;
    expect(await sizeOf(canvas)).to.deep.equal([300, 150]);
    page('<style>shader-canvas { width: 100px; height: auto; padding: 5px }</style>');
    expect(await sizeOf(canvas)).to.deep.equal([100, 50]);
  });

  for (const ratio of [1.5, 2]) {
    it(`is sharp at pixel ratio ${ratio}, and its layout stays put`, async function () {
      const canvas: any = page(
        `<shader-canvas width="20" height="10">${STILL}</shader-canvas>`,
      ).firstElementChild;
      if (!(await setPixelRatio(ratio))) return this.skip();
      await until(() => canvas.shadowRoot.querySelector('canvas')?.width === 20 * ratio);
      await frames(3);
      expect([await sizeOf(canvas), canvas.offsetWidth, canvas.offsetHeight]).to.deep.equal([
        [20 * ratio, 10 * ratio],
        20,
        10,
      ]);
    });
  }

  for (const [hidden, reveal] of [
    ['<div style="display: none">', (box) => (box.style.display = '')],
    ['<details>', (box) => (box.open = true)],
  ] as const) {
    it(`draws at the right size once revealed from ${hidden}`, async () => {
      const holder = page(hidden + canvasMarkup(STILL, 'style="width: 50%"'));
      holder.style.width = '60px';
      const canvas = holder.querySelector('shader-canvas')!;
      await expectClean(canvas, RED);
      reveal(holder.firstElementChild);
      await until(() => canvas.shadowRoot!.querySelector('canvas')!.width === 30);
      await expectClean(canvas, RED, 29, 7);
    });
  }

  it('puts u_mouse at the corner on a scrolled, scaled page', async () => {
    const canvas = await mount(
      pass(
        'distance(u_mouse, gl_FragCoord.xy) < 2.0 ? vec4(u_mouseDown, 1, 0, 1) : vec4(0, 0, 0, 1)',
        'uniform vec2 u_mouse; uniform float u_mouseDown;',
      ),
      'width="20" height="20" pixel-ratio="2" style="margin: 2000px 50px; scale: 3"',
    );
    canvas.scrollIntoView({ block: 'center' });
    const { right, top } = canvas.getBoundingClientRect();
    await sendMouse({ type: 'move', position: [Math.floor(right - 1), Math.ceil(top + 1)] });
    await until(async () => pixelIn(await canvas.toImageData(), 39, 0)[1]);
    await sendMouse({ type: 'down' });
    await until(async () => pixelIn(await canvas.toImageData(), 39, 0)[0]);
    await expectClean(canvas, BLACK, 0, 39);
    await resetMouse();
  });

  it('gives a PNG of the picture', async () => {
    const blob = await (await mount(STILL)).toBlob();
    const context = new OffscreenCanvas(8, 8).getContext('2d')!;
    context.drawImage(await createImageBitmap(blob), 0, 0);
    expect([blob.type, pixelIn(context.getImageData(0, 0, 8, 8), 4, 4)]).to.deep.equal([
      'image/png',
      RED,
    ]);
  });

  it('gives its text, and not that of its scene, to assistive technology', async () => {
    const real = HTMLElement.prototype.attachInternals;
    let internals;
    HTMLElement.prototype.attachInternals = function () {
      return (internals = real.call(this));
    };
    await mount(`A red <em>square</em>. ${STILL}`).finally(
      () => (HTMLElement.prototype.attachInternals = real),
    );
    expect([internals.role, internals.ariaLabel]).to.deep.equal(['img', 'A red square.']);
  });
});
