/** What GL would refuse to draw to or copy. Textures that are only read need none of it. */
import { Mistake } from '../diagnostics/mistake.js';
import type { TextureFormat } from '../values/texture-formats.js';
import type { Device } from './device.js';
import type { Region } from './texture.js';

export function requireRenderable(device: Device, format: TextureFormat, need: string): void {
  if (!format.renderable) {
    throw new Mistake(
      'unsupported',
      `WebGL2 has no ${need} the format ${format.name}. Use one with 1, 2 or 4 channels, such as rgba8 or rgba16f.`,
    );
  }
  if (!format.float || device.extension('EXT_color_buffer_float')) return;
  // Many phones draw to half floats, and to no other floats.
  const drawsHalves = device.extension('EXT_color_buffer_half_float');
  if (drawsHalves && format.name.endsWith('16f')) return;
  device.require(
    'EXT_color_buffer_float',
    `${need} ${format.name}`,
    `Use ${drawsHalves ? 'rgba16f' : 'rgba8'} or an integer format.`,
  );
}

export function checkRegion(
  { x, y, z, width, height, depth }: Region,
  fullWidth: number,
  fullHeight: number,
  fullDepth = Infinity,
): void {
  const isWhole =
    (x | y | z | width | height | depth) >= 0 &&
    (x % 1) + (y % 1) + (z % 1) + (width % 1) + (height % 1) + (depth % 1) === 0;
  if (isWhole && x + width <= fullWidth && y + height <= fullHeight && z + depth <= fullDepth)
    return;
  const layers =
    z + depth > fullDepth ? `, and layer ${z + depth - 1} is not among ${fullDepth}` : '';
  throw new Mistake(
    'out-of-range',
    `${width} × ${height} pixels at ${x}, ${y} do not lie within ${fullWidth} × ${fullHeight}${layers}.`,
  );
}
