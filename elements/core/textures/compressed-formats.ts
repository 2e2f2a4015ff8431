import type { CompressedFormat } from '../../../src/values/texture-formats.js';

type Row = [
  short: string,
  name: string,
  code: number,
  extension: string,
  blockBytes: number,
  blockSize?: string,
];

const S3TC = 'WEBGL_compressed_texture_s3tc';
const S3TC_SRGB = `${S3TC}_srgb`;
const RGTC = 'EXT_texture_compression_rgtc';
const BPTC = 'EXT_texture_compression_bptc';
const ETC = 'WEBGL_compressed_texture_etc';
const ASTC = 'WEBGL_compressed_texture_astc';
const ASTC_SIZES = '4x4 5x4 5x5 6x5 6x6 8x5 8x6 8x8 10x5 10x6 10x8 10x10 12x10 12x12'.split(' ');

const FIRST_VULKAN_FORMAT = 131;

/** In the order of Vulkan's format numbers, which have no gaps here. */
const rows: Row[] = [
  ['bc1-rgb', 'RGB_S3TC_DXT1_EXT', 0x83f0, S3TC, 8],
  ['bc1-rgb-srgb', 'SRGB_S3TC_DXT1_EXT', 0x8c4c, S3TC_SRGB, 8],
  ['bc1', 'RGBA_S3TC_DXT1_EXT', 0x83f1, S3TC, 8],
  ['bc1-srgb', 'SRGB_ALPHA_S3TC_DXT1_EXT', 0x8c4d, S3TC_SRGB, 8],
  ['bc2', 'RGBA_S3TC_DXT3_EXT', 0x83f2, S3TC, 16],
  ['bc2-srgb', 'SRGB_ALPHA_S3TC_DXT3_EXT', 0x8c4e, S3TC_SRGB, 16],
  ['bc3', 'RGBA_S3TC_DXT5_EXT', 0x83f3, S3TC, 16],
  ['bc3-srgb', 'SRGB_ALPHA_S3TC_DXT5_EXT', 0x8c4f, S3TC_SRGB, 16],
  ['bc4', 'RED_RGTC1_EXT', 0x8dbb, RGTC, 8],
  ['bc4-signed', 'SIGNED_RED_RGTC1_EXT', 0x8dbc, RGTC, 8],
  ['bc5', 'RED_GREEN_RGTC2_EXT', 0x8dbd, RGTC, 16],
  ['bc5-signed', 'SIGNED_RED_GREEN_RGTC2_EXT', 0x8dbe, RGTC, 16],
  ['bc6h', 'RGB_BPTC_UNSIGNED_FLOAT_EXT', 0x8e8f, BPTC, 16],
  ['bc6h-signed', 'RGB_BPTC_SIGNED_FLOAT_EXT', 0x8e8e, BPTC, 16],
  ['bc7', 'RGBA_BPTC_UNORM_EXT', 0x8e8c, BPTC, 16],
  ['bc7-srgb', 'SRGB_ALPHA_BPTC_UNORM_EXT', 0x8e8d, BPTC, 16],
  ['etc2-rgb8', 'RGB8_ETC2', 0x9274, ETC, 8],
  ['etc2-rgb8-srgb', 'SRGB8_ETC2', 0x9275, ETC, 8],
  ['etc2-rgb8a1', 'RGB8_PUNCHTHROUGH_ALPHA1_ETC2', 0x9276, ETC, 8],
  ['etc2-rgb8a1-srgb', 'SRGB8_PUNCHTHROUGH_ALPHA1_ETC2', 0x9277, ETC, 8],
  ['etc2-rgba8', 'RGBA8_ETC2_EAC', 0x9278, ETC, 16],
  ['etc2-rgba8-srgb', 'SRGB8_ALPHA8_ETC2_EAC', 0x9279, ETC, 16],
  ['eac-r11', 'R11_EAC', 0x9270, ETC, 8],
  ['eac-r11-signed', 'SIGNED_R11_EAC', 0x9271, ETC, 8],
  ['eac-rg11', 'RG11_EAC', 0x9272, ETC, 16],
  ['eac-rg11-signed', 'SIGNED_RG11_EAC', 0x9273, ETC, 16],
  ...ASTC_SIZES.flatMap((size, index): Row[] => [
    [`astc-${size}`, `RGBA_ASTC_${size}_KHR`, 0x93b0 + index, ASTC, 16, size],
    [`astc-${size}-srgb`, `SRGB8_ALPHA8_ASTC_${size}_KHR`, 0x93d0 + index, ASTC, 16, size],
  ]),
];

const formats = rows.map(
  ([, name, code, extension, blockBytes, size = '4x4']): CompressedFormat => {
    const [blockWidth, blockHeight] = size.split('x').map(Number);
    return { name: `COMPRESSED_${name}`, code, extension, blockWidth, blockHeight, blockBytes };
  },
);

const simplify = (name: string): string =>
  name
    .toLowerCase()
    .replaceAll('_', '-')
    .replace(/^compressed-|-(ext|khr)$/g, '')
    .replace(/^bc6\b/, 'bc6h');

export const compressedFormatNames: readonly string[] = rows.map(([short]) => short);

/** By its short name, or by its GL name with or without `COMPRESSED_` and the vendor. */
export function compressedFormat(name: string): CompressedFormat | undefined {
  const wanted = simplify(name);
  return formats[rows.findIndex(([short, long]) => short === wanted || simplify(long) === wanted)];
}

export const compressedFormatFromVulkan = (vkFormat: number): CompressedFormat | undefined =>
  formats[vkFormat - FIRST_VULKAN_FORMAT];

/** The size of one picture, which is stored in whole blocks. */
export const compressedBytes = (format: CompressedFormat, width: number, height: number): number =>
  Math.ceil(width / format.blockWidth) * Math.ceil(height / format.blockHeight) * format.blockBytes;
