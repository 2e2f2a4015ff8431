import { Mistake } from '../diagnostics/mistake.js';
import { sideAt } from '../gl/texture.js';
import { compressedBytes } from '../loaders/compressed-formats.js';
import { readKtx2 } from '../loaders/ktx.js';
import type { Derived } from '../scene/derived.js';
import type { SceneNode } from '../scene/scene-node.js';
import { ELEMENT_ARRAYS } from '../values/element-types.js';
import type { TextureKind } from '../values/glsl-types.js';
import { isTypedArray, type Numbers, type TypedArray } from '../values/number-lists.js';
import { formatNamed, type TextureFormat } from '../values/texture-formats.js';
import { loadBytes, loadText } from './files.js';
import { pictureContents, type PlacedPicture } from './picture-contents.js';
import { checkPixelCount, encodePixels } from './pixels.js';
import type { SamplingOptions } from './sampling-options.js';

export interface TextureValues extends SamplingOptions {
  src?: string;
  source?: unknown;
  data?: Numbers;
  width?: number;
  height?: number;
  depth?: number;
  format?: string;
  mipmaps?: boolean;
  levels?: number;
  flipY?: boolean;
  premultiply?: boolean;
  raw?: boolean;
  live?: boolean;
  columns?: number;
  rows?: number;
}

/** What the author gives a texture. A target leaves its size, as 0, to its block. */
export interface TextureContents {
  format: TextureFormat;
  width: number;
  height: number;
  depth: number;
  data?: TypedArray;
  /** Compressed, by level. */
  blocks?: Uint8Array[];
  pictures?: PlacedPicture[];
  /** The cells of a sheet, which `pictures` may upload as one. */
  cells?: PlacedPicture[];
  /** For each picture of an atlas or a sheet: left, bottom, width and height, from 0 to 1. */
  rectangles?: number[];
  /** Whether it is filtered linearly unless told otherwise. */
  smooth: boolean;
  /** Some pixels are not given, and must be zero. */
  hasGaps?: boolean;
  /** Each picture's edges are repeated around it. */
  hasMargins?: boolean;
  /** It is the copy that built-in tags show, and whether that is premultiplied as it is uploaded. */
  isShown?: boolean;
  premultiplies?: boolean;
  /** For any shader that reads it. */
  warning?: Mistake;
}

const KTX = /\.ktx2([?#]|$)|^data:image\/ktx2/i;
const RAW = /\.(bin|raw)([?#]|$)|^data:application\/octet-stream/i;
const TEXT = /\.(txt|json)([?#]|$)|^data:(text\/plain|application\/json|,)/i;

function compressedContents(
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
  return { format, width, height, depth, blocks, smooth: true };
}

function ktxContents(bytes: Uint8Array, kind: TextureKind): TextureContents {
  const { format, width, height, depth, kind: found, levels } = readKtx2(bytes);
  if (found !== kind)
    throw new Mistake(
      'type-mismatch',
      `the file holds another kind of texture. Load it with <texture-${found}>.`,
    );
  return compressedContents(formatNamed(format), width, height, depth, kind, levels);
}

export function readTextureContents(
  node: SceneNode<TextureValues>,
  kind: TextureKind,
  isTarget: boolean,
  files: Derived,
): TextureContents {
  const { values, text } = node;
  const { src = '', source } = values;
  let data = values.data ?? (src || source || !text.trim() ? undefined : text);
  const format = formatNamed(values.format ?? (data instanceof Float32Array ? 'rgba32f' : 'rgba8'));
  if (data === undefined && !source && src) {
    if (KTX.test(src)) return ktxContents(loadBytes(files, src), kind);
    if (RAW.test(src)) {
      const { buffer } = loadBytes(files, src);
      const Type = format.name.endsWith('16f') ? Uint16Array : ELEMENT_ARRAYS[format.element];
      if (buffer.byteLength % Type.BYTES_PER_ELEMENT)
        throw new Mistake(
          'bad-file',
          `${buffer.byteLength} bytes are not whole pixels of ${format.name}.`,
        );
      data = new Type(buffer);
    } else if (
      TEXT.test(src) ||
      (src[0] === '#' && !/\s/.test(src) && files.element(src.slice(1)).localName === 'script')
    )
      data = loadText(files, src).text;
  }
  if (data === undefined && (source || src)) return pictureContents(values, kind, format, files);

  const pixels = data === undefined ? undefined : encodePixels(data, format);
  const smooth =
    (isTarget || !pixels) && format.element === 'unsigned-byte' && format.base === 'float';
  if (isTarget)
    return { format, width: 0, height: 0, depth: 1, data: pixels, smooth, hasGaps: !pixels };

  // Whatever is left out follows from the amount of data.
  const count = pixels && !format.compressed ? Math.floor(pixels.length / format.channels) : 0;
  const layered = kind === '3d' || kind === 'array';
  const isCube = kind === 'cube';
  const fit = (a = 0, b = 1) => a && Math.floor(count / a / b);
  const width = values.width ?? (isCube ? (values.height ?? 0) : layered ? 0 : fit(values.height));
  const height = values.height ?? (isCube ? width : fit(width, values.depth));
  const depth = isCube ? 6 : layered ? (values.depth ?? fit(width, height)) : 1;
  if (!(width >= 1 && height >= 1 && depth >= 1)) {
    const sides = layered ? 'width, height and depth' : 'width and height';
    throw new Mistake(
      'missing-value',
      pixels ? `its data needs a ${sides} that it fills.` : `expected a src, a use, or a ${sides}.`,
    );
  }
  if (isCube && width !== height)
    throw new Mistake('bad-value', `expected square faces, found ${width} × ${height}.`);
  if (format.compressed) {
    if (!pixels)
      throw new Mistake('missing-value', 'a compressed format needs data, or a .ktx2 file in src.');
    const given = isTypedArray(data) ? data : pixels;
    return compressedContents(format, width, height, depth, kind, [
      new Uint8Array(given.buffer, given.byteOffset, given.byteLength),
    ]);
  }
  if (pixels) checkPixelCount(pixels.length, format, width, height, depth);
  return { format, width, height, depth, data: pixels, smooth, hasGaps: !pixels };
}
