import { expectClean, mount, pass } from '../../../test/support/scene.js';

const plusTen = pass(
  'texture(last, vec2(0.5)) + vec4(10.0 / 255.0, 0, 0, 0)',
  'uniform sampler2D last;',
  '<texture-2d name="last" use="state"></texture-2d>',
);

describe('<run-once> inside a feedback pass', () => {
  for (const attributes of ['', 'preserve', 'samples="4"']) {
    it(`gives the first step its starting state, in a loop ${attributes}`, async () => {
      const canvas = await mount(
        `<render-targets loop ${attributes}>
          <color-target id="state"></color-target>
          <run-once><clear-buffers color="#640000"></clear-buffers></run-once>
          ${plusTen}
        </render-targets>
        <draw-texture use="state"></draw-texture>`,
        'paused',
      );
      await expectClean(canvas, [110, 0, 0, 255]);
      canvas.step();
      await expectClean(canvas, [120, 0, 0, 255]);
      canvas.querySelector('render-targets').reset();
      await expectClean(canvas, [110, 0, 0, 255]);
    });
  }
});
