import { GL } from '../values/gl-constants.js';
import type { TypedArray } from '../values/number-lists.js';
import type { Device } from './device.js';

/** The canvas as an image: top row first, straight alpha. It waits for the GPU. */
export function readCanvas(device: Device, width: number, height: number): ImageData {
  const pixels = new Uint8Array(width * height * 4);
  device.canvas.readFrom(0);
  device.gl.readPixels(0, 0, width, height, GL.RGBA, GL.UNSIGNED_BYTE, pixels);
  return asImage(pixels, width, height);
}

/** Turns GL's rows of premultiplied bytes into an image's. */
export function asImage(pixels: TypedArray, width: number, height: number): ImageData {
  const image = new ImageData(width, height);
  const { data } = image;
  const row = width * 4;
  for (let y = 0; y < height; y++)
    data.set(pixels.subarray(y * row, (y + 1) * row), (height - 1 - y) * row);
  for (let i = 0; i < data.length; i += 4) {
    const alpha = data[i + 3];
    if (alpha < 255) for (let c = i; c < i + 3; c++) data[c] = alpha && (data[c] * 255) / alpha;
  }
  return image;
}
