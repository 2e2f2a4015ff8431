import { expect } from 'chai';
import { asImage } from '../../src/gl/readback.js';
import { messages, mount, page, pass, pixelIn } from '../../test/support/scene.js';
import { exportWebGL } from '../teaching.js';

const text = async (path: string) => (await fetch(path)).text();

/** Runs the export in a frame of its own, and compares what it drew with the canvas. */
async function expectSameExport(canvas): Promise<string> {
  const expected = await canvas.toImageData();
  expect(messages(canvas)).to.equal('');
  expect(expected.data.some(Boolean), 'it drew something').to.equal(true);
  const source = await exportWebGL(canvas);
  const frame = page('<iframe></iframe>').firstChild as HTMLIFrameElement;
  await new Promise((onload) => Object.assign(frame, { onload, srcdoc: source }));
  const gl = frame.contentDocument!.querySelector('canvas')!.getContext('webgl2')!;
  const { width, height } = expected;
  const pixels = new Uint8Array(width * height * 4);
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  expect(gl.getError(), 'GL error').to.equal(0);
  gl.getExtension('WEBGL_lose_context')!.loseContext();
  const actual = asImage(pixels, width, height);
  const differing = ({ data }: ImageData) =>
    data.filter((value, i) => Math.abs(value - expected.data[i]) > 1).length;
  expect(
    differing(actual),
    `differing values; the middle is ${pixelIn(actual, width >> 1, height >> 1)}`,
  ).to.equal(0);
  expect(differing(await canvas.toImageData()), 'values that exporting changed').to.equal(0);
  return source;
}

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

  it("keeps an author's text as text, and needs no other file", async () => {
    const canvas = await mount(pass('vec4(1)'), 'aria-label="</title><b>"');
    canvas.querySelector('script').textContent += '// </script> <!-- ` ${a} \\n';
    const source = await expectSameExport(canvas);
    expect(source)
      .to.contain('gl.drawArrays(gl.TRIANGLES, 0, 3);')
      .and.not.to.match(/<b>|src=|import/);
  });
});
