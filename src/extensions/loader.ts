import type { Mistake } from '../diagnostics/mistake.js';
import type { TextureContents } from '../resources/texture-contents.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { Numbers } from '../values/number-lists.js';
import type { TexelRequest, Texels } from './texels.js';

/** The contents of a file, a `data:` URL or an element, which have arrived. */
export interface LoadedFile {
  /** Its address without a query, or its media type. */
  readonly hint: string;
  /** Its text, in UTF-8 unless `encoding` or a byte-order mark says otherwise. */
  text(encoding?: string): string;
  /** A copy of its bytes. An element holds them as Base64. */
  bytes(): Uint8Array<ArrayBuffer>;
  /** What `parse` gives. It runs once for all the tags that ask by this key in one frame. */
  shared<T>(key: unknown[], parse: () => T): T;
}

/** What a loader gives a buffer. */
export interface LoadedNumbers {
  /** A typed array keeps its type, and the buffer may write to it. Text is read as a list of numbers. */
  numbers: Numbers;
  /** How many of them make a vertex, if the file says. */
  vertexSize?: number;
  /** Shown for as long as the buffer holds these numbers. */
  warning?: Mistake;
  /** All that the file says of one vertex, for the buffer's `row(i)`. */
  record?: (vertex: number) => unknown;
}

/** A reader of one type of file. It has a method for each kind of tag that can take such a file. */
export interface Loader {
  /** For a buffer, whose tag `node` is. What it throws is shown as an error, with the file's name. */
  numbers?(file: LoadedFile, node: SceneNode): LoadedNumbers;
  /** For a texture or a target: its pixels, or contents that upload themselves. */
  texels?(request: TexelRequest): Texels | TextureContents;
}
