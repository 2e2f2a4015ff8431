import {
  expectClean,
  CLEAR,
  FLAT_FRAGMENT,
  mount,
  positions,
  program,
  quad,
  RED,
  tinted,
} from '../../test/support/scene.js';

describe('model-transform', () => {
  it('moves a draw under a camera', async () => {
    const canvas = await mount(
      '<camera-2d center="4 4"></camera-2d>' +
        program(
          'in vec2 position; uniform mat4 u_projection, u_view, u_model; void main() { gl_Position = u_projection * u_view * u_model * vec4(position, 0, 1); }',
          FLAT_FRAGMENT,
          `${positions(quad(0, 0, 1, 1))}<model-transform position="2 1" scale="2">${tinted('red')}</model-transform>`,
        ),
    );
    await expectClean(canvas, RED, 3, 2);
    canvas.querySelector('model-transform').position = [5, 5];
    await expectClean(canvas, CLEAR, 3, 2);
    await expectClean(canvas, RED, 6, 6);
  });
});
