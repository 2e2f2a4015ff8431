import { Mistake } from '../../../src/diagnostics/mistake.js';
import type { GpuTexture, Region, Unpacking } from '../../../src/gl/texture.js';
import { GL } from '../../../src/values/gl-constants.js';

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
  texture.uploadRegion(picture, region, unpacking);
  if (!('naturalWidth' in picture) || accepted.get(picture) === picture.currentSrc) return;
  if (texture.device.gl.getError() === GL.INVALID_VALUE)
    throw new Mistake(
      'bad-file',
      'its picture loaded, but the file is cut short or damaged, and this browser gives WebGL none of it. Copy or save it again.',
    );
  accepted.set(picture, picture.currentSrc);
}
