import type { Dependencies } from '../compile/dependencies.js';
import type { Mistake } from '../diagnostics/mistake.js';
import type { GpuTexture } from '../gl/texture.js';
import type { Frame } from '../render/frame.js';
import type { TextureKind } from '../values/glsl-types.js';
import type { TextureFormat } from '../values/texture-formats.js';
import type { SamplingOptions } from './sampling-options.js';
import type { Store } from './store.js';

/** What a reader may know of a texture's contents before any frame. */
export interface TextureFacts {
  format: TextureFormat;
  /** Whether it is filtered linearly unless told otherwise. */
  smooth: boolean;
  /** For each picture of an atlas or a sheet: left, bottom, width and height, from 0 to 1. */
  rectangles?: number[];
  /** Each picture's edges are repeated around it. */
  hasMargins?: boolean;
  /** For any shader that reads it. */
  warning?: Mistake;
}

/** A texture that a sampler can read. */
export interface Texture extends Store {
  readonly kind: TextureKind;
  /** Throws if they are bad or still loading. */
  readonly contents: TextureFacts;
  /** How it is read unless the reader says otherwise. */
  readonly sampling?: SamplingOptions;
  readonly mipmapped?: boolean;
  readonly isPremultiplied?: boolean;
  /** It is made to be drawn to, and takes its size from its pass. */
  readonly isTarget?: boolean;
  /** Its size comes from the canvas, so it stands for the canvas's CSS pixels. */
  readonly followsCanvas?: boolean;
  /** The videos that it shows. */
  readonly videos?: readonly HTMLVideoElement[];
  /** The GL texture, up to date. */
  current(frame: Frame): GpuTexture;
  /** Notes what a command that reads it depends on. */
  gatherRead(dependencies: Dependencies): void;
  /**
   * A copy to show as colour, where its own texels would filter wrongly. `byCell` is for readers that
   * find each picture by its rectangle, so that a sheet may be repacked.
   */
  shown?(byCell: boolean): Texture;
}
