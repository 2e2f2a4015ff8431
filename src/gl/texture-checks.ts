/** What GL would refuse of a texture, found first and put in the author's terms. */
import { Mistake } from '../diagnostics/mistake.js';
import { ELEMENT_ARRAYS } from '../values/element-types.js';
import { GL } from '../values/gl-constants.js';
import type { TextureKind } from '../values/glsl-types.js';
import { LIMITS } from '../values/limits.js';
import type { TextureFormat } from '../values/texture-formats.js';
import type { Device } from './device.js';
import type { TextureShape } from './texture.js';

const SIZE_LIMITS: Record<TextureKind, [side: number, depth?: number]> = {
  '2d': [GL.MAX_TEXTURE_SIZE],
  '3d': [GL.MAX_3D_TEXTURE_SIZE, GL.MAX_3D_TEXTURE_SIZE],
  array: [GL.MAX_TEXTURE_SIZE, GL.MAX_ARRAY_TEXTURE_LAYERS],
  cube: [GL.MAX_CUBE_MAP_TEXTURE_SIZE],
};

export function checkShape(
  device: Device,
  { kind, format, width, height, depth }: TextureShape,
): void {
  const [sideLimit, depthLimit] = SIZE_LIMITS[kind];
  const size = `${width} × ${height}${depthLimit ? ` × ${depth}` : ''}`;
  const most =
    Math.max(width, height) > device.limit(sideLimit)
      ? sideLimit
      : depthLimit && depth > device.limit(depthLimit) && depthLimit;
  if (most)
    throw new Mistake(
      'limit',
      `${size} is past this device's limit of ${device.limit(most)} a side. Make it smaller.`,
    );
  const bytes =
    width * height * depth * format.channels * ELEMENT_ARRAYS[format.element].BYTES_PER_ELEMENT;
  if (bytes > LIMITS.textureBytes) {
    throw new Mistake(
      'limit',
      `${size} of ${format.name} takes ${bytes} bytes; the limit is ${LIMITS.textureBytes}. Make it smaller.`,
    );
  }
  if (format.compressed)
    device.require(
      format.compressed.extension,
      `The format ${format.name}`,
      'Use another format, or a PNG or JPEG.',
    );
}

export function requireFilterable(device: Device, format: TextureFormat, need: string): void {
  if (format.base !== 'float' || format.depth) {
    const shadow = format.depth ? ', or read it with a shadow sampler' : '';
    throw new Mistake(
      'unsupported',
      `WebGL2 has no ${need} the format ${format.name}. Use filter="nearest" without mipmaps${shadow}.`,
    );
  }
  if (format.name.endsWith('32f'))
    device.require(
      'OES_texture_float_linear',
      `${need} ${format.name}`,
      'Use filter="nearest", or a 16f format.',
    );
}
