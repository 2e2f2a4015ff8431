import { contextOf } from './gl-census.js';

const pixel = new Uint8Array(4);
let probe;

function readOnePixel(gl) {
  // Put back afterwards, because contestants cache what is bound.
  const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
  if (bound) gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  if (bound) gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound);
}

/** Returns when everything asked of these canvases has really been drawn. */
export function waitForPixels(canvases) {
  let hasCopies = false;
  for (const canvas of canvases) {
    const gl = contextOf.get(canvas);
    if (gl) {
      readOnePixel(gl);
    } else {
      // Reading a 2D canvas itself would make the browser move it off the GPU.
      probe ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: false });
      probe.drawImage(canvas, 0, 0);
      hasCopies = true;
    }
  }
  if (hasCopies) probe.getImageData(0, 0, 1, 1);
}

/** The canvases' pictures side by side, as a PNG data URL and as RGBA bytes in base64. */
export function takePicture(canvases) {
  const { width, height } = canvases[0];
  const sheet = Object.assign(document.createElement('canvas'), {
    width: width * canvases.length,
    height,
  });
  const context = sheet.getContext('2d');
  canvases.forEach((canvas, index) => context.drawImage(canvas, index * width, 0));
  let bytes = '';
  for (const byte of context.getImageData(0, 0, sheet.width, height).data) {
    bytes += String.fromCharCode(byte);
  }
  return { rgba: btoa(bytes), png: sheet.toDataURL() };
}
