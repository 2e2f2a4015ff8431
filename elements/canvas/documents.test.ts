import { expect } from 'chai';
import { liveGlObjects } from '../../test/support/gl-spy.js';
import {
  BLUE,
  canvasMarkup,
  expectClean,
  frames,
  mount,
  page,
  pass,
  pixelIn,
  RED,
  sleep,
  until,
} from '../../test/support/scene.js';

const ANIMATED = pass('vec4(1, 0, 0, 1.0 + u_time)', 'uniform float u_time;');
const PAINTED = `<render-targets preserve><color-target id="a"></color-target>${pass('vec4(0, 0, 1, 1)')}</render-targets><draw-texture use="a"></draw-texture>`;
const pictureOf = (canvas): HTMLCanvasElement => canvas.shadowRoot.querySelector('canvas');

async function openFrame() {
  const frame = page('<iframe srcdoc="<body></body>"></iframe>').firstChild as HTMLIFrameElement;
  await new Promise((resolve) => frame.addEventListener('load', resolve));
  return { frame, body: frame.contentDocument!.body, view: frame.contentWindow! };
}

describe('a canvas in another document', () => {
  it('keeps its styles and its drawing, there and back', async () => {
    const canvas = await mount(PAINTED, 'width="40" height="20"');
    const home = canvas.parentNode;
    canvas.querySelector('shader-pass').remove();
    const { body } = await openFrame();
    for (const parent of [body, home]) {
      parent.append(canvas);
      await expectClean(canvas, BLUE);
      const { width, height } = pictureOf(canvas).getBoundingClientRect();
      expect([canvas.offsetWidth, width, height]).to.deep.equal([40, 40, 20]);
    }
  });

  it('can be put there before it has ever been shown, and resized there', async () => {
    const { body } = await openFrame();
    const canvas: any = document.createElement('shader-canvas');
    canvas.innerHTML = ANIMATED;
    body.append(canvas);
    canvas.width = 30;
    await until(() => canvas.time > 0);
    const shown = pictureOf(canvas).getContext('2d')!.getImageData(0, 0, 8, 8);
    expect([canvas.offsetWidth, pixelIn(shown, 4, 4)]).to.deep.equal([30, RED]);
  });

  it("takes its frames, its size and its pixel ratio from that document's window", async () => {
    const { frame, body, view } = await openFrame();
    const canvas: any = page(
      `<shader-canvas style="width: 50vw; height: 10px">${ANIMATED}</shader-canvas>`,
    ).firstChild;
    await canvas.updateComplete;
    let requests = 0;
    const { requestAnimationFrame } = view;
    view.requestAnimationFrame = (callback) => (
      requests++,
      requestAnimationFrame.call(view, callback)
    );
    Object.defineProperty(view, 'devicePixelRatio', { value: 3 });
    body.append(canvas);
    await until(() => requests > 2 && pictureOf(canvas)?.width === 450);
    frame.width = '100';
    await until(() => pictureOf(canvas).width === 150);
    body.style.opacity = '0';
    await frames(3);
    const { time } = canvas;
    await frames(3);
    expect(canvas.time).to.equal(time);
  });

  it('frees everything when that closes, harms no other canvas, and can come back', async () => {
    const canvas = await mount(PAINTED + '<draw-group hidden></draw-group>', 'loop');
    const home = canvas.parentNode;
    canvas.querySelector('shader-pass').remove();
    const { frame, body } = await openFrame();
    body.append(canvas);
    const { time } = canvas;
    await until(() => canvas.time > time);
    frame.remove();
    await sleep();
    expect(liveGlObjects()).to.be.empty;
    const others: any[] = [...page(canvasMarkup(ANIMATED).repeat(3)).children];
    await until(() => others.every((other) => other.time > 0));
    for (const other of others) await expectClean(other, RED);
    home.append(canvas);
    await expectClean(canvas, BLUE);
  });

  it('harms no other canvas when that closes at once', async () => {
    const canvas = await mount(ANIMATED);
    const { frame, body } = await openFrame();
    body.append(canvas);
    frame.remove();
    await sleep();
    await expectClean(await mount(ANIMATED), RED);
  });
});
