import type { Device } from '../../../src/gl/device.js';
import { GpuTexture } from '../../../src/gl/texture.js';
import { GL } from '../../../src/values/gl-constants.js';
import { formatNamed } from '../../../src/values/texture-formats.js';
import { uploadChecked } from './upload-region.js';

/**
 * A picture's straight RGBA bytes, top row first. Only WebGL gives them as they are stored: a 2D canvas
 * applies profiles and drops the colour of transparent pixels. The binding for drawing is left alone.
 */
export function readPicturePixels(
  device: Device,
  picture: TexImageSource,
  [width, height]: readonly number[],
  raw: boolean,
): Uint8Array {
  const pixels = new Uint8Array(width * height * 4);
  const region = { x: 0, y: 0, z: 0, width, height, depth: 1 };
  const texture = new GpuTexture(device, {
    ...region,
    kind: '2d',
    format: formatNamed('rgba8'),
    levels: 1,
  });
  const framebuffer = device.gl.createFramebuffer();
  try {
    uploadChecked(texture, picture, region, { raw });
    device.bindings.framebuffer(GL.READ_FRAMEBUFFER, framebuffer);
    texture.attach(GL.READ_FRAMEBUFFER, GL.COLOR_ATTACHMENT0, 0, 0);
    device.gl.readPixels(0, 0, width, height, GL.RGBA, GL.UNSIGNED_BYTE, pixels);
  } finally {
    device.gl.deleteFramebuffer(framebuffer);
    texture.delete();
  }
  return pixels;
}
