import { Mistake } from '../../../src/diagnostics/mistake.js';
import { type GpuTexture, sideAt } from '../../../src/gl/texture.js';
import type { TextureContents } from '../../../src/resources/texture-contents.js';
import type { TextureKind } from '../../../src/values/glsl-types.js';
import type { TextureFormat } from '../../../src/values/texture-formats.js';
import { compressedBytes } from './compressed-formats.js';

function uploadLevel(texture: GpuTexture, level: number, bytes: Uint8Array): void {
  const { device, target } = texture;
  const { format, depth } = texture.shape;
  const size = [texture.widthAt(level), texture.heightAt(level)] as const;
  texture.edit();
  device.bytesUploaded += bytes.length;
  if (texture.layered)
    return device.gl.compressedTexSubImage3D(
      target,
      level,
      0,
      0,
      0,
      ...size,
      depth,
      format.internal,
      bytes,
    );
  const length = bytes.length / depth;
  for (let i = 0; i < depth; i++) {
    const face = bytes.subarray(i * length, (i + 1) * length);
    device.gl.compressedTexSubImage2D(
      texture.faceTarget(i),
      level,
      0,
      0,
      ...size,
      format.internal,
      face,
    );
  }
}

/** Contents from the compressed bytes of each level, which it checks against the size. */
export function compressedContents(
  format: TextureFormat,
  width: number,
  height: number,
  depth: number,
  kind: TextureKind,
  blocks: Uint8Array[],
): TextureContents {
  const { extension } = format.compressed!;
  if (kind === '3d')
    throw new Mistake(
      'unsupported',
      'WebGL2 has no compressed 3D textures. Use <texture-array>, or a plain format.',
    );
  if (!/etc|astc/.test(extension) && (width % 4 || height % 4)) {
    throw new Mistake(
      'bad-value',
      `expected a size in multiples of 4 for ${format.name}, found ${width} × ${height}.`,
    );
  }
  blocks.forEach(({ length }, level) => {
    const needed =
      compressedBytes(format.compressed!, sideAt(width, level), sideAt(height, level)) * depth;
    if (length !== needed)
      throw new Mistake(
        'bad-value',
        `expected ${needed} bytes for level ${level} of ${width} × ${height} ${format.name}, found ${length}.`,
      );
  });
  return {
    format,
    width,
    height,
    depth,
    smooth: true,
    levels: blocks.length,
    upload(texture) {
      for (let level = 0; level < texture.shape.levels; level++)
        uploadLevel(texture, level, blocks[level]);
    },
  };
}
