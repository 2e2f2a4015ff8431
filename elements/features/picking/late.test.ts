import { expect } from 'chai';
import '../../base.js';
import { point } from '../../../test/support/strokes.js';

describe('what is registered while the pointer rests on a canvas that has drawn', () => {
  const { warn } = console;
  beforeEach(() => void (console.warn = () => {}));
  afterEach(() => {
    console.warn = warn;
    document.querySelector('shader-canvas')!.remove();
  });

  async function mountUnderPointer(scene: string) {
    document.body.innerHTML = `<shader-canvas width="40" height="40" pixel-ratio="1">${scene}</shader-canvas>`;
    const canvas = document.querySelector('shader-canvas')!;
    await canvas.updateComplete;
    point(canvas, 'pointermove', 10, 15, { buttons: 0, pointerType: 'mouse' });
    return canvas;
  }

  it('hovers and picks', async () => {
    const canvas = await mountUnderPointer('<clear-buffers color="red" pickable></clear-buffers>');
    const clear = canvas.firstElementChild!;
    const entered = new Promise((resolve) => clear.addEventListener('pointerenter', resolve));
    await import('./index.js');
    expect(await entered).to.include({ offsetX: 10, offsetY: 15 });
    expect((await canvas.pick(5, 5))!.element).to.equal(clear);
    expect(canvas.diagnostics).to.be.empty;
  });

  it('gives shaders its place', async () => {
    const canvas = await mountUnderPointer(`<shader-pass><script type="glsl">
      uniform vec2 u_mouse, u_mousePrevious; out vec4 color;
      void main() { color = vec4(u_mouse, u_mousePrevious.x, 255) / 255.0; }
    </script></shader-pass>`);
    const drawn = new Promise((resolve) => canvas.addEventListener('frame', resolve));
    await import('../../core/pointer/index.js');
    await drawn;
    expect([...(await canvas.toImageData()).data.slice(0, 4)]).to.deep.equal([10, 25, 10, 255]);
  });
});
