import { expect } from 'chai';
import { expectSameExport } from '../../../test/support/export.js';
import { mount, page, pass } from '../../../test/support/scene.js';
import '../../teaching.js';

const text = async (path: string) => (await fetch(path)).text();

const EXAMPLES =
  `blend-func blit-framebuffer color-mask color-target copy-buffer copy-texture depth-target
  draw-elements feedback-buffer gpu-query instanced-draw read-pixels run-once scissor-rect stencil-op
  texture-2d texture-3d texture-array texture-cube texture-sampler transform-feedback uniform-buffer
  vertex-attribute draw-batch point-sprites sdf-shape text-label vector-path infinite-grid`
    .split(/\s+/)
    .map((name) => `/docs/examples/${name}.html`);
const PAGES = [
  'triangle',
  'spinning-cube',
  'shadow-map',
  'bloom',
  'game-of-life',
  'stencil-mask',
].map((name) => `/examples/${name}.html`);

describe('exportWebGL', () => {
  for (const path of [...EXAMPLES, ...PAGES])
    it(`draws the same pixels as ${path}`, async () => {
      const markup = (await text(path))
        .replace(/<link.*>/, '')
        .replaceAll('<shader-canvas', '<shader-canvas paused pixel-ratio="0.25"');
      const canvas = page(markup).querySelector('shader-canvas')!;
      await canvas.updateComplete;
      canvas.step();
      canvas.step();
      await expectSameExport(canvas);
    });

  for (const format of ['rgba8', 'srgb8-alpha8', 'rgb10-a2', 'rgba16f', 'r32f'])
    it(`carries what has been fed back in ${format}`, async () => {
      const sum = '<texture-2d name="sum" use="#sum"></texture-2d>';
      const read = 'texelFetch(sum, ivec2(gl_FragCoord), 0)';
      const canvas = await mount(
        `<render-targets loop><color-target id="sum" format="${format}" filter="nearest"></color-target>${pass(`${read} + gl_FragCoord.xyxy / 40.0`, 'uniform sampler2D sum;', sum)}</render-targets>${pass(`vec4(${read}.rgb, 1)`, 'uniform sampler2D sum;', sum)}`,
        'paused',
      );
      canvas.step();
      await expectSameExport(canvas);
    });

  it('carries preserved stencil values', async () => {
    const format = 'depth24-stencil8';
    const marks = pass(
      'vec4(1); if (gl_FragCoord.x > 4.0) discard',
      '',
      '<stencil-op pass="replace"></stencil-op><stencil-func reference="165"></stencil-func>',
    );
    const marked = pass(
      'vec4(1, 0, 0, 1)',
      '',
      '<stencil-func func="equal" reference="165"></stencil-func>',
    );
    const canvas = await mount(
      `<render-targets preserve><depth-target id="marks" format="${format}"></depth-target>${marks}</render-targets>
         <render-targets><color-target id="shown"></color-target>
           <blit-framebuffer from="marks"></blit-framebuffer>
           <depth-target format="${format}"></depth-target>${marked}</render-targets>
         <draw-texture use="shown"></draw-texture>`,
    );
    await expectSameExport(canvas);
  });

  it("keeps an author's text as text, and needs no other file", async () => {
    const canvas = await mount(pass('vec4(1)'), 'aria-label="</title><b>"');
    canvas.querySelector('script').textContent += '// </script> <!-- ` ${a} \\n';
    const source = await expectSameExport(canvas);
    expect(source)
      .to.contain('gl.drawArrays(gl.TRIANGLES, 0, 3);')
      .and.not.to.match(/<b>|src=|import/);
  });
});
