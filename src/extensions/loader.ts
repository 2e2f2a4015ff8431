import type { Derived } from '../scene/derived.js';

/** A reader of one type of file. It has a method for each kind of tag that can take such a file. */
export interface Loader {
  /** For a buffer. `files` fetches, and its `node` is the buffer's. */
  numbers?(files: Derived): unknown;
}
