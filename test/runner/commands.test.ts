import { expect } from 'chai';
import { resetMouse, sendMouse, serve, setPixelRatio } from './commands.js';

describe('the test browser', () => {
  it('draws with WebGL2', () => {
    const gl = document.createElement('canvas').getContext('webgl2')!;
    const pixel = new Uint8Array(4);
    gl.clearColor(0, 1, 0, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    expect([...pixel]).to.eql([0, 255, 0, 255]);
  });

  it('changes its pixel ratio', async function () {
    if (!(await setPixelRatio(2))) this.skip();
    expect(devicePixelRatio).to.equal(2);
    await setPixelRatio(1);
  });

  it('takes real mouse input', async () => {
    const pressed = new Promise<PointerEvent>((resolve) =>
      addEventListener('pointerdown', resolve, { once: true }),
    );
    await sendMouse({ type: 'click', position: [30, 40] });
    const { isTrusted, clientX, clientY } = await pressed;
    expect([isTrusted, clientX, clientY]).to.eql([true, 30, 40]);
    await resetMouse();
  });
});

describe('the test server', () => {
  it('delays a file', async () => {
    const start = performance.now();
    expect((await fetch('/package.json?delay=200')).ok).to.equal(true);
    expect(performance.now() - start).to.be.above(190);
  });

  it('serves a given body and headers, chunk by chunk', async () => {
    const start = performance.now();
    const headers = { 'Content-Security-Policy': "default-src 'self'" };
    const response = await fetch(await serve(['<p>one', '<p>two'], { gap: 200, headers }));
    expect(response.headers.get('content-security-policy')).to.equal("default-src 'self'");
    expect(await response.text()).to.equal('<p>one<p>two');
    expect(performance.now() - start).to.be.above(190);
  });
});
