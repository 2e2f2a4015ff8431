import { Mistake } from '../../../src/diagnostics/mistake.js';
import type { GpuTexture, Region, Unpacking } from '../../../src/gl/texture.js';
import { GL } from '../../../src/values/gl-constants.js';
import type { TypedArray } from '../../../src/values/number-lists.js';

/** Uploads a picture, or numbers that hold just this region of one layer. */
export function uploadRegion(
  texture: GpuTexture,
  pixels: TexImageSource | TypedArray,
  { x, y, z, width, height }: Region,
  unpacking: Unpacking = { raw: true },
): void {
  texture.unpack(unpacking);
  const { device } = texture;
  const { layout, type, channels } = texture.shape.format;
  // The overloads for pictures and for numbers take the same arguments.
  const source = pixels as TexImageSource;
  device.bytesUploaded += 'byteLength' in pixels ? pixels.byteLength : width * height * channels;
  if (texture.layered)
    device.gl.texSubImage3D(texture.target, 0, x, y, z, width, height, 1, layout, type, source);
  else device.gl.texSubImage2D(texture.faceTarget(z), 0, x, y, width, height, layout, type, source);
}

/** The address of the file that each image last uploaded well. */
const accepted = new WeakMap<object, string>();

/**
 * Uploads a picture, or says why not. Chromium loads an image that is cut short, and then refuses it to
 * WebGL with only a GL error. Asking for that waits for the GPU, so each file is asked about once.
 */
export function uploadChecked(
  texture: GpuTexture,
  picture: TexImageSource,
  region: Region,
  unpacking: Unpacking,
): void {
  uploadRegion(texture, picture, region, unpacking);
  if (!('naturalWidth' in picture) || accepted.get(picture) === picture.currentSrc) return;
  if (texture.device.gl.getError() === GL.INVALID_VALUE)
    throw new Mistake(
      'bad-file',
      'its picture loaded, but the file is cut short or damaged, and this browser gives WebGL none of it. Copy or save it again.',
    );
  accepted.set(picture, picture.currentSrc);
}
