import { Mistake } from '../diagnostics/mistake.js';
import { GL } from '../values/gl-constants.js';
import type { Device } from './device.js';

/** The address of the file that each image last uploaded well. */
const accepted = new WeakMap<object, string>();

/**
 * Call it after uploading a picture. Chromium loads an image that is cut short, and then refuses it to
 * WebGL with only a GL error. Asking for that waits for the GPU, so each file is asked about once.
 */
export function requireAccepted({ gl }: Device, picture: TexImageSource): void {
  if (!('naturalWidth' in picture) || accepted.get(picture) === picture.currentSrc) return;
  if (gl.getError() === GL.INVALID_VALUE)
    throw new Mistake(
      'bad-file',
      'its picture loaded, but the file is cut short or damaged, and this browser gives WebGL none of it. Copy or save it again.',
    );
  accepted.set(picture, picture.currentSrc);
}
