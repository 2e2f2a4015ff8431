import { Mistake } from '../diagnostics/mistake.js';
import type { GpuTexture } from '../gl/texture.js';
import type { Numbers, TypedArray } from '../values/number-lists.js';
import type { TextureFormat } from '../values/texture-formats.js';
import type { SamplingOptions } from './sampling-options.js';
import type { TextureStore } from './texture-store.js';
import type { TextureFacts } from './texture.js';

/** What a texture tag's attributes say. */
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

/** What a texture holds before any command draws to it. A target leaves its size, as 0, to its pass. */
export interface TextureContents extends TextureFacts {
  width: number;
  height: number;
  depth: number;
  data?: TypedArray;
  /** Fills the texture, for contents that are not plain `data`. */
  upload?(texture: GpuTexture, store: TextureStore): void;
  /** How many levels `upload` fills, if that is not for the texture to choose. */
  levels?: number;
  /** Some pixels are not given, and must be zero. */
  hasGaps?: boolean;
  /** They come from pictures, which are fitted to the filter and can be uploaded as colour. */
  isPicture?: boolean;
  videos?: readonly HTMLVideoElement[];
  /** The cells of a sheet, packed with margins that keep their mipmaps apart. */
  repacked?(): Pick<TextureContents, 'width' | 'height'>;
  /** It is the copy that built-in tags show, and whether that is premultiplied as it is uploaded. */
  isShown?: boolean;
  premultiplies?: boolean;
}

/** Throws unless this many numbers fill a texture of this size. */
export function checkPixelCount(
  length: number,
  { channels, name }: TextureFormat,
  width: number,
  height: number,
  depth: number,
): void {
  const needed = width * height * depth * channels;
  if (length === needed) return;
  const size = `${width} × ${height}${depth > 1 ? ` × ${depth}` : ''}`;
  throw new Mistake(
    'bad-value',
    `expected ${needed} numbers for ${size} pixels of ${name}, found ${length}.`,
  );
}
