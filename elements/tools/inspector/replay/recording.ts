import type { TextureShape } from '../../../../src/gl/texture.js';
import type { TypedArray } from '../../../../src/values/number-lists.js';

/** A WebGL2 call. The objects of the context that it came from only stand for their copies. */
export interface Call {
  name: string;
  args: unknown[];
  result?: unknown;
  cause?: object;
}

/** How a vertex input reads a buffer. The stride and offset are in bytes. */
export interface Column {
  name: string;
  size: number;
  type: number;
  stride: number;
  offset: number;
}

export interface RecordedBuffer {
  data: TypedArray;
  columns: Column[];
}

export interface RecordedTexture {
  shape: TextureShape;
  /** For each level, four numbers a texel as a shader sees them. */
  levels: TypedArray[];
}

/** One frame with all that it needs, apart from any context. */
export interface Recording {
  width: number;
  height: number;
  attributes: WebGLContextAttributes;
  /** The calls that make each object. */
  setup: Call[][];
  /** These start from GL's default fixed-function state, and can be run again and again. */
  frame: Call[];
  names: Map<unknown, string>;
  buffers: Map<WebGLBuffer, RecordedBuffer>;
  textures: Map<WebGLTexture, RecordedTexture>;
}

export const range = (length: number): number[] => Array.from({ length }, (_, i) => i);

/** The array for `UNSIGNED_BYTE`, `UNSIGNED_SHORT` or `UNSIGNED_INT`. */
export const indexArray = (type: number) => [Uint8Array, Uint16Array, Uint32Array][(type & 7) >> 1];

export const call = (name: string, ...args: unknown[]): Call => ({ name, args });

export const isDraw = ({ name }: Call): boolean => /^draw(Arrays|Elements)/.test(name);

/** Whether it changes the pixels of the surface that is bound. */
export const paints = (each: Call): boolean => isDraw(each) || /^(clearB|blit)/.test(each.name);
