import type { TextureValues } from '../resources/texture-contents.js';
import type { Derived } from '../scene/derived.js';
import type { TextureKind } from '../values/glsl-types.js';
import type { Numbers } from '../values/number-lists.js';
import type { TextureFormat } from '../values/texture-formats.js';

/** What a texture asks of a loader. */
export interface TexelRequest {
  /** The file's bytes. Until they arrive it throws, and the loader is then called again. */
  readonly bytes: () => Uint8Array<ArrayBuffer>;
  readonly kind: TextureKind;
  /** The format that the tag names, or else `rgba8`. */
  readonly format: TextureFormat;
  /** The tag's attributes, with `src` among them. */
  readonly values: TextureValues;
  /** Loads anything else that is needed. */
  readonly files: Derived;
}

/** The pixels that a loader has read. */
export interface Texels {
  width: number;
  height: number;
  /** Slices or layers; as many as the data fills if left out. */
  depth?: number;
  /** Bottom row first, tightly packed. */
  data: Numbers;
  /** Used unless the tag names a format. If left out: `rgba8`, or `rgba32f` for a `Float32Array`. */
  format?: string;
  /** Whether it is filtered linearly unless the tag says otherwise. */
  smooth?: boolean;
}
