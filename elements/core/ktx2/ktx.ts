import { Mistake } from '../../../src/diagnostics/mistake.js';
import type { TextureKind } from '../../../src/values/glsl-types.js';
import { compressedFormatFromVulkan } from '../textures/index.js';

export interface KtxTexture {
  /** The name of the GL enum. */
  format: string;
  kind: TextureKind;
  width: number;
  height: number;
  /** Slices, layers or faces. */
  depth: number;
  /** Largest first. Each holds its pictures one after the other, with no padding. */
  levels: Uint8Array[];
}

/** In bytes. The header is nine 32-bit numbers; each level has an offset and two lengths of 64 bits. */
const HEADER_AT = 12;
const LEVELS_AT = 80;
const LEVEL_ENTRY = 24;

const malformed = (problem: string): Mistake =>
  new Mistake('bad-file', `the KTX2 file ${problem}.`);
const unsupported = (problem: string): Mistake =>
  new Mistake('unsupported', `the KTX2 file ${problem}.`);

function formatOf(vkFormat: number, supercompression: number): string {
  if (!vkFormat) {
    throw unsupported(
      'holds Basis Universal data. Transcode it to a GPU format first, as "ktx transcode --target bc7" does',
    );
  }
  if (supercompression) {
    throw unsupported(
      'is supercompressed. Save it without Zstandard or zlib, and let the server compress it',
    );
  }
  const format = compressedFormatFromVulkan(vkFormat);
  if (format) return format.name;
  throw unsupported(
    `has Vulkan format ${vkFormat}, which is not BC1 to BC7, ETC2, EAC or low-range ASTC. Compress it to one of those, or use a PNG or the data attribute`,
  );
}

/** Reads a KTX2 file of block-compressed pictures. Whether the levels fit their sizes is not checked here. */
export function readKtx2(bytes: Uint8Array): KtxTexture {
  const signature = String.fromCharCode(...bytes.subarray(1, 7));
  if (signature === 'KTX 11')
    throw new Mistake('unsupported', 'the file is KTX 1. Convert it to KTX2, as ktx2ktx2 does.');
  if (signature !== 'KTX 20') throw malformed('does not start with the KTX2 signature');

  function slice(start: number, length: number): Uint8Array {
    if (start + length <= bytes.length) return bytes.subarray(start, start + length);
    throw malformed(`is damaged, or cut short at ${bytes.length} bytes`);
  }
  const numberAt = (start: number, length: number): number =>
    slice(start, length).reduceRight((sum, byte) => sum * 256 + byte, 0);

  const [vkFormat, , width, height, slices, layers, faces, levelCount, supercompression] =
    Array.from({ length: 9 }, (_, i) => numberAt(HEADER_AT + i * 4, 4));
  const format = formatOf(vkFormat, supercompression);
  if (!width || !height) throw malformed(`is ${width} × ${height} pixels`);
  if (faces !== 1 && !(faces === 6 && width === height && !slices))
    throw malformed(`has ${faces} faces of ${width} × ${height}; expected 1, or 6 flat squares`);
  if (2 ** (levelCount - 1) > Math.max(width, height, slices))
    throw malformed(`has ${levelCount} levels, too many for ${width} × ${height} pixels`);
  const levels = Array.from({ length: levelCount || 1 }, (_, level) => {
    const entry = LEVELS_AT + level * LEVEL_ENTRY;
    return slice(numberAt(entry, 8), numberAt(entry + 8, 8));
  });
  const kind = faces > 1 ? 'cube' : slices ? '3d' : layers ? 'array' : '2d';
  return { format, kind, width, height, depth: faces > 1 ? faces : slices || layers || 1, levels };
}
