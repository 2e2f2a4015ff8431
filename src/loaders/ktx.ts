import { read, type KTX2Container } from 'ktx-parse';
import { Mistake } from '../diagnostics/mistake.js';
import {
  compressedBytes,
  compressedFormatFromVulkan,
  type CompressedFormat,
} from './compressed-formats.js';

export interface KtxTexture {
  /** The name of the GL enum. */
  format: string;
  width: number;
  height: number;
  /** 0 if it is not an array. */
  layers: number;
  faces: number;
  /** 0 if it is not 3D. */
  depth: number;
  /** Largest first. Each holds its pictures by layer, then face, then slice, with no padding. */
  levels: Uint8Array[];
  topRowFirst: boolean;
}

const malformed = (problem: string): Mistake =>
  new Mistake('bad-file', `the KTX2 file ${problem}.`);
const unsupported = (problem: string): Mistake =>
  new Mistake('unsupported', `the KTX2 file ${problem}.`);

function readContainer(bytes: Uint8Array): KTX2Container {
  const signature = String.fromCharCode(...bytes.subarray(1, 7));
  if (signature === 'KTX 11') {
    throw new Mistake('unsupported', 'the file is KTX 1. Convert it to KTX2, as ktx2ktx2 does.');
  }
  if (signature !== 'KTX 20') throw malformed('does not start with the KTX2 signature');
  try {
    // The parser takes the end of the underlying buffer for the end of the file.
    return read(bytes.length < bytes.buffer.byteLength ? bytes.slice() : bytes);
  } catch {
    throw malformed(`is damaged, or cut short at ${bytes.length} bytes`);
  }
}

function formatOf({ vkFormat, supercompressionScheme }: KTX2Container): CompressedFormat {
  if (!vkFormat) {
    throw unsupported(
      'holds Basis Universal data. Transcode it to a GPU format first, as "ktx transcode --target bc7" does',
    );
  }
  if (supercompressionScheme) {
    throw unsupported(
      'is supercompressed. Save it without Zstandard or zlib, and let the server compress it',
    );
  }
  const format = compressedFormatFromVulkan(vkFormat);
  if (format) return format;
  throw unsupported(
    `has Vulkan format ${vkFormat}, which is not BC1 to BC7, ETC2, EAC or low-range ASTC. Compress it to one of those, or use a PNG or the data attribute`,
  );
}

/** Reads a KTX2 file of block-compressed pictures. The levels fit their sizes exactly. */
export function readKtx2(bytes: Uint8Array): KtxTexture {
  const container = readContainer(bytes);
  const format = formatOf(container);
  const { pixelWidth: width, pixelHeight: height, pixelDepth: depth } = container;
  const { layerCount: layers, faceCount: faces, keyValue } = container;
  const levels = container.levels.map(({ levelData }) => levelData);

  if (!width || !height) throw malformed(`is ${width} × ${height} pixels`);
  if (faces !== 1 && !(faces === 6 && width === height && !depth)) {
    throw malformed(`has ${faces} faces of ${width} × ${height}; expected 1, or 6 flat squares`);
  }
  if (2 ** (levels.length - 1) > Math.max(width, height, depth)) {
    throw malformed(`has ${levels.length} levels, too many for ${width} × ${height} pixels`);
  }
  levels.forEach(({ length }, level) => {
    const shrink = (size: number): number => Math.max(size >>> level, 1);
    const pictures = (layers || 1) * faces * shrink(depth);
    const needed = compressedBytes(format, shrink(width), shrink(height)) * pictures;
    if (length !== needed)
      throw malformed(`has ${length} bytes in level ${level}; expected ${needed}`);
  });

  // "rd", right and down, is the default; "ru" has the bottom row first.
  const topRowFirst = keyValue.KTXorientation?.[1] !== 'u';
  return { format: format.name, width, height, layers, faces, depth, levels, topRowFirst };
}
