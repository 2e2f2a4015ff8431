import { expect } from 'chai';
import { liveContexts, liveGlObjects, named, recordGl } from '../../test/support/gl-spy.js';
import {
  BLUE,
  canvasMarkup,
  CLEAR,
  codes,
  expectClean,
  expectColor,
  expectDiagnostic,
  expectPixel,
  flat,
  frames,
  GREEN,
  logged,
  messages,
  mount,
  page,
  pass,
  pixelIn,
  positions,
  quad,
  RED,
  sleep,
  tinted,
  uniform,
  unmountAll,
  until,
} from '../../test/support/scene.js';

const COUNTER = `<render-targets loop><color-target id="a"></color-target>${pass('vec4(texture(a, v_uv).r + gain / 255.0, 0, 0, 1)', 'uniform sampler2D a; uniform float gain;', `<texture-2d name="a" use="a"></texture-2d>${uniform('gain', 10)}`)}</render-targets><draw-texture use="a"></draw-texture>`;
const STILL = flat(positions() + tinted('red'));
const pictureOf = (canvas): HTMLCanvasElement => canvas.shadowRoot.querySelector('canvas');

/** What is on the screen of a canvas that copies its picture. */
const copiedPixel = (canvas, x, y) =>
  pictureOf(canvas).getContext('2d')!.getImageData(x, y, 1, 1).data;

async function loseContext(gl) {
  const extension = gl.getExtension('WEBGL_lose_context');
  const lost = new Promise((resolve) =>
    gl.canvas.addEventListener('webglcontextlost', resolve, { once: true }),
  );
  extension.loseContext();
  await lost;
  await sleep();
  return extension;
}

describe('many canvases', () => {
  it('draws a lone canvas straight to the screen', async () => {
    expect(pictureOf(await mount(STILL)).getContext('webgl2')).to.be.instanceOf(
      WebGL2RenderingContext,
    );
  });

  it("draws 100 at once, each with its own history, and spares the page's other contexts", async () => {
    const others = Array.from({ length: 8 }, () =>
      document.createElement('canvas').getContext('webgl2')!,
    );
    const canvases: any[] = [...page(canvasMarkup(COUNTER, 'paused').repeat(100)).children];
    const calls = await recordGl(() => until(() => canvases.every(({ stats }) => stats.draws)));
    // Two programs, on three contexts.
    expect(named(calls, 'linkProgram')).to.have.length(6);
    canvases.forEach((canvas, i) => i % 2 && canvas.step());
    for (const [i, canvas] of canvases.entries())
      await expectClean(canvas, [i % 2 ? 20 : 10, 0, 0, 255]);
    expectColor(copiedPixel(canvases[99], 4, 4), [20, 0, 0, 255]);
    expect(others.filter((gl) => gl.isContextLost())).to.be.empty;
    for (const gl of others) gl.getExtension('WEBGL_lose_context')!.loseContext();
  });

  it('copies canvases of different sizes upright, with their alpha', async () => {
    const scene = flat(tinted('1 0 0 0.5', positions(quad(-1, 0, 0, 1))));
    const canvases: any[] = [];
    for (const size of [8, 8, 40, 12])
      canvases.push(await mount(scene, `width="${size}" height="${size}"`));
    for (const canvas of canvases.slice(2)) {
      expectColor(copiedPixel(canvas, 1, 1), [255, 0, 0, 128]);
      expectColor(copiedPixel(canvas, 1, canvas.height - 2), CLEAR);
      await expectClean(canvas, [255, 0, 0, 128], 1, 1);
    }
  });

  it('stops copying once a context is free', async () => {
    const canvases = [await mount(STILL), await mount(STILL), await mount(STILL)];
    canvases[0].remove();
    await sleep();
    await expectClean(canvases[2], RED);
    expect(pictureOf(canvases[2]).getContext('webgl2')).to.be.instanceOf(WebGL2RenderingContext);
  });

  it('says so when the browser gives no context, and draws once it does', async () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = () => null;
    const canvas = await mount(STILL, 'power-preference="low-power"').finally(
      () => (HTMLCanvasElement.prototype.getContext = getContext),
    );
    expect(codes(canvas)).to.deep.equal(['no-webgl2']);
    expect(canvas.shadowRoot.querySelector('.errors').textContent).to.contain('WebGL2');
    await expectClean(canvas, RED);
  });

  it('rebuilds when a context attribute changes', async () => {
    const canvas = await mount(flat(positions([-1, -1, 1, -1, 1, 1]) + tinted('white')));
    canvas.antialias = true;
    expect(pixelIn(await canvas.toImageData(), 3, 4)[3]).to.be.within(60, 195);
  });

  it('returns to where it was after 200 mounts', async () => {
    await mount(STILL);
    await unmountAll();
    const contexts = liveContexts().length;
    const { addEventListener, removeEventListener } = document;
    let listeners = 0;
    document.addEventListener = (...args: [any, any]) => (
      listeners++,
      addEventListener.apply(document, args)
    );
    document.removeEventListener = (...args: [any, any]) => (
      listeners--,
      removeEventListener.apply(document, args)
    );
    page('<input id="tint" value="red">');
    const references: WeakRef<object>[] = [];
    for (let i = 0; i < 200; i++) {
      const holder = page(canvasMarkup(flat(positions() + tinted('input(tint)'))));
      if (i % 2) (holder.firstElementChild as any).draw();
      references.push(new WeakRef(holder.firstElementChild!));
      holder.replaceChildren();
      await sleep();
    }
    await frames(2);
    Object.assign(document, { addEventListener, removeEventListener });
    expect([liveGlObjects(), listeners]).to.deep.equal([[], 0]);
    expect(liveContexts().length).to.be.at.most(contexts + 1);
    if (!globalThis.gc) return;
    await globalThis.gc({ type: 'major', execution: 'async' });
    expect(references.filter((reference) => reference.deref()).length).to.be.below(3);
  });
});

describe('a lost context', () => {
  it('comes back with the edits that were made meanwhile', async () => {
    const canvas = await mount(
      `<texture-2d id="t" width="1" height="1">blue</texture-2d><draw-texture use="t"></draw-texture>${flat(positions([]) + tinted('red'))}`,
    );
    canvas.querySelector('vertex-buffer').push(quad(0));
    await expectClean(canvas, RED, 6, 4);
    const extension = await loseContext(pictureOf(canvas).getContext('webgl2'));
    canvas.querySelector('uniform-value').value = 'lime';
    canvas.draw();
    extension.restoreContext();
    await expectClean(canvas, GREEN, 6, 4);
    await expectClean(canvas, BLUE, 1, 4);
  });

  it('is replaced if the browser never restores it, and lost history is reported', async () => {
    const canvas = await mount(COUNTER, 'paused');
    canvas.step();
    await loseContext(pictureOf(canvas).getContext('webgl2'));
    await until(() => codes(canvas).length);
    await expectDiagnostic(canvas, 'history-lost');
    await expectPixel(canvas, [10, 0, 0, 255]);
  });

  it('comes back for all the canvases that shared it', async () => {
    const canvases: any[] = [];
    for (let i = 0; i < 4; i++) canvases.push(await mount(STILL));
    const shown = canvases.map(pictureOf);
    for (const gl of liveContexts().filter(
      ({ canvas }) => !shown.includes(canvas as HTMLCanvasElement),
    ))
      await loseContext(gl);
    for (const canvas of canvases) canvas.querySelector('uniform-value').value = 'blue';
    await until(() =>
      canvases
        .slice(2)
        .every((canvas) => pictureOf(canvas) && copiedPixel(canvas, 4, 4)[2] === 255),
    );
    expect(canvases.map(messages).join('')).to.equal('');
  });

  it('says nothing false when it is lost in the middle of an edit', async () => {
    const canvas = await mount(STILL);
    pictureOf(canvas).getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext();
    canvas.innerHTML = COUNTER.replace(' loop', '');
    canvas.draw();
    await expectPixel(canvas, [10, 0, 0, 255]);
    expect(logged.filter(({ level }) => level === 'error')).to.be.empty;
  });
});
