import { expect } from 'chai';
import { exportWebGL } from '../../elements/teaching.js';
import { asImage } from '../../src/gl/read-canvas.js';
import { messages, page, pixelIn } from './scene.js';

/** Runs the export in a frame of its own, and compares what it drew with the canvas. */
export async function expectSameExport(canvas): Promise<string> {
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
