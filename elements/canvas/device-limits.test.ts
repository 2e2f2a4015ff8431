import { expect } from 'chai';
import { setPixelRatio } from '../../test/runner/commands.js';
import { liveContexts } from '../../test/support/gl-spy.js';
import {
  canvasMarkup,
  codes,
  expectPixel,
  frames,
  messages,
  mount,
  page,
  pass,
  RED,
  sleep,
  until,
} from '../../test/support/scene.js';

const FILL = pass('vec4(1, 0, 0, 1)');
const GL = WebGL2RenderingContext;
const pictureOf = (canvas): HTMLCanvasElement => canvas.shadowRoot.querySelector('canvas');

const undos: (() => void)[] = [];
/** Wraps a method or a getter until the test ends. */
function wrap(owner, name: string, wrapper: (real, self, ...args) => unknown) {
  const descriptor = Object.getOwnPropertyDescriptor(owner, name)!;
  const key = descriptor.get ? 'get' : 'value';
  Object.defineProperty(owner, name, {
    [key](...args) {
      return wrapper(() => descriptor[key].apply(this, args), this, ...args);
    },
  });
  undos.push(() => Object.defineProperty(owner, name, descriptor));
}

/** So that the next canvas has to ask for a new one. */
async function loseAllContexts() {
  for (const gl of liveContexts()) {
    const lost = new Promise((resolve) => gl.canvas.addEventListener('webglcontextlost', resolve));
    gl.getExtension('WEBGL_lose_context')!.loseContext();
    await lost;
  }
}

describe('on a device with limits', () => {
  afterEach(async () => {
    for (const undo of undos.splice(0)) undo();
    await setPixelRatio(1);
  });

  for (const name of ['MAX_TEXTURE_SIZE', 'MAX_RENDERBUFFER_SIZE', 'MAX_VIEWPORT_DIMS']) {
    it(`lowers the pixel ratio to fit ${name}, in the canvas and its targets`, async () => {
      await loseAllContexts();
      const limit = name.endsWith('DIMS') ? new Int32Array([4096, 4096]) : 4096;
      wrap(GL.prototype, 'getParameter', (real, _, asked) => (asked === GL[name] ? limit : real()));
      const canvas = await mount(
        `<render-targets scale="2"><color-target id="a"></color-target>${FILL}</render-targets><draw-texture use="a"></draw-texture>`,
        'width="2048" height="4" pixel-ratio="3"',
      );
      await expectPixel(canvas, RED, 4095, 7);
      expect([pictureOf(canvas).width, pictureOf(canvas).height]).to.deep.equal([4096, 8]);
      expect(canvas.diagnostics.map(({ severity }) => severity)).to.deep.equal(['warning']);
    });
  }

  it('lowers it for a drawing buffer that comes smaller than asked, for that size only', async () => {
    wrap(GL.prototype, 'drawingBufferWidth', (real) => Math.min(real(), 100));
    const canvas = await mount(FILL, 'width="100" height="20" pixel-ratio="2"');
    await expectPixel(canvas, RED, 99, 19);
    expect(canvas.diagnostics.map(({ severity }) => severity)).to.deep.equal(['warning']);
    expect(pictureOf(canvas).height).to.equal(20);
    canvas.width = 50;
    await expectPixel(canvas, RED, 99, 39);
    expect(messages(canvas)).to.equal('');
  });

  it('has a pixel for each that its box covers at 125%', async function () {
    if (!(await setPixelRatio(1.25))) return this.skip();
    // From 2.5 to 15 and from 1.25 to 13.75, where 12.5 alone would round to 13.
    const canvas: any = page(
      `<shader-canvas width="10" height="10" style="position: fixed; left: 2px; top: 1px">${FILL}</shader-canvas>`,
    ).firstChild;
    const { width, height } = await canvas.toImageData();
    expect([width, height]).to.deep.equal([12, 13]);
  });

  it('has a pixel for each that its box covers between two pixels, wherever it moves', async () => {
    const canvas: any = page(
      `<shader-canvas style="position: fixed; left: 0.25px; width: 10.375px">${FILL}</shader-canvas>`,
    ).firstChild;
    await until(() => pictureOf(canvas)?.width === 11);
    canvas.style.left = '0';
    await until(() => pictureOf(canvas).width === 10);
  });

  it('keeps asking for a context while it is in sight, and says that one was lost', async () => {
    const canvas: any = page(canvasMarkup(FILL)).firstChild;
    await until(() => canvas.stats.draws);
    let refuses = true;
    let tries = 0;
    wrap(HTMLCanvasElement.prototype, 'getContext', (real) => (refuses ? (tries++, null) : real()));
    await loseAllContexts();
    await until(() => tries >= 4);
    expect(codes(canvas)).to.deep.equal(['no-webgl2']);
    expect(messages(canvas)).to.contain('was lost').and.not.contain('acceleration');

    canvas.hidden = true;
    await frames(3);
    tries = 0;
    await sleep(600);
    expect(tries).to.equal(0);
    canvas.hidden = false;
    await until(() => tries);
    refuses = false;
    await until(() => !codes(canvas).length);
    await expectPixel(canvas, RED);
  });
});
