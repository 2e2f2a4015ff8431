import type { TextureContents } from '../resources/texture-contents.js';
import type { Derived } from '../scene/derived.js';
import type { TexelRequest, Texels } from './texels.js';

/** A reader of one type of file. It has a method for each kind of tag that can take such a file. */
export interface Loader {
  /** For a buffer. `files` fetches, and its `node` is the buffer's. */
  numbers?(files: Derived): unknown;
  /** For a texture or a target: its pixels, or contents that upload themselves. */
  texels?(request: TexelRequest): Texels | TextureContents;
}
