import { expect } from 'chai';
import { named, recordGl } from '../../../test/support/gl-spy.js';
import {
  BLUE,
  CLEAR,
  draw,
  expectClean,
  expectDiagnostic,
  expectPixel,
  flat,
  GREEN,
  mount,
  pass,
  positions,
  program,
  quad,
  RED,
  tinted,
  uniform,
  WHITE,
} from '../../../test/support/scene.js';

const INSTANCED =
  'in vec2 position; in vec2 offset; void main() { gl_Position = vec4(position + offset, 0, 1); }';
const SOLID = 'out vec4 color; void main() { color = vec4(1, 0, 0, 1); }';

describe('draws', () => {
  it('draws all the vertices in the buffer by default', async () => {
    const canvas = await mount(
      `<clear-buffers color="white"></clear-buffers>${flat(positions(quad(-1, -1, 0, 1)) + tinted('red'))}`,
    );
    await expectClean(canvas, RED, 1, 4);
    await expectClean(canvas, WHITE, 6, 4);
  });

  it('follows first and count as they change', async () => {
    const canvas = await mount(
      flat(
        positions([...quad(-1, -1, 0, 1), ...quad(0, -1, 1, 1)]) + tinted('red', '', 'count="6"'),
      ),
    );
    await expectClean(canvas, CLEAR, 6, 4);
    canvas.querySelector('draw-arrays').first = 6;
    await expectClean(canvas, RED, 6, 4);
    await expectClean(canvas, CLEAR, 1, 4);
  });

  it('draws indexed strips with a restart', async () => {
    const strips = [-1, -1, -0.5, -1, -1, 1, -0.5, 1, 0.5, -1, 1, -1, 0.5, 1, 1, 1];
    const canvas = await mount(
      flat(
        `${positions(strips)}${uniform('tint', 'blue')}<index-buffer>0 1 2 3 -1 4 5 6 7</index-buffer><draw-elements mode="TRIANGLE_STRIP"></draw-elements>`,
      ),
    );
    await expectClean(canvas, BLUE, 0, 4);
    await expectClean(canvas, CLEAR, 4, 4);
    await expectClean(canvas, BLUE, 7, 4);
  });

  it('draws as many instances as the buffers hold, in one call', async () => {
    const canvas = await mount(
      program(
        INSTANCED,
        SOLID,
        `${positions(quad(-1, -1, -0.5, 1))}<vertex-buffer name="offset" divisor="1">0 0 1.5 0</vertex-buffer><instanced-draw></instanced-draw>`,
      ),
    );
    await expectClean(canvas, RED, 7, 4);
    await expectClean(canvas, CLEAR, 4, 4);
    const calls = named(await recordGl(() => canvas.draw()), /^draw/);
    expect(calls).to.deep.equal([{ name: 'drawArraysInstanced', args: [4, 0, 6, 2] }]);
  });

  it('replays a hidden group under the present settings', async () => {
    const canvas = await mount(
      flat(
        `${uniform('tint', 'lime')}<draw-group use="shape"></draw-group><draw-group id="shape" hidden>${positions()}${draw()}</draw-group>`,
      ),
    );
    await expectClean(canvas, GREEN);
  });

  it('skips a draw whose count passes the end, and draws the rest', async () => {
    const canvas = await mount(flat(positions() + tinted('blue') + tinted('red', '', 'count="9"')));
    await expectDiagnostic(canvas, 'out-of-range', '9', '6 vertices');
    await expectPixel(canvas, BLUE);
  });

  it('moves a draw-texture without compiling, and gives it back the viewport in scope', async () => {
    const canvas = await mount(
      `<texture-2d id="t" width="1" height="1">0 255 0 255</texture-2d>
      <viewport-rect width="2"></viewport-rect><draw-texture use="t" x="4"></draw-texture>`,
    );
    const picture = canvas.querySelector('draw-texture');
    await expectPixel(canvas, GREEN, 4, 0);
    picture.x = 6;
    canvas.draw();
    expect(canvas.stats.compiled).to.equal(0);
    await expectPixel(canvas, [0, 0, 0, 0], 4, 0);
    picture.x = 0;
    await expectPixel(canvas, GREEN, 1, 0);
    await expectPixel(canvas, [0, 0, 0, 0], 6, 0);
  });

  it('draws a texture while the canvas has an error, which goes when mended', async () => {
    const canvas = await mount(
      '<texture-2d id="t" width="1" height="1">0 255 0 255</texture-2d><draw-texture use="t"></draw-texture>',
      'errors="loudly"',
    );
    expect(canvas.diagnostics).to.have.length(1);
    await expectPixel(canvas, GREEN);
    canvas.removeAttribute('errors');
    await expectClean(canvas, GREEN);
  });

  it('draws a target that is declared after its reader', async () => {
    const canvas = await mount(
      `<draw-texture use="scene"></draw-texture><render-targets><color-target id="scene"></color-target>${pass('vec4(0, 1, 0, 1)')}</render-targets>`,
    );
    await expectClean(canvas, GREEN);
  });
});
