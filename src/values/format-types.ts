import type { ElementType } from './element-types.js';
import type { BaseType } from './glsl-types.js';

/** How a compressed format is stored, and the extension that reads it. */
export interface CompressedFormat {
  /** The name of the GL enum. */
  name: string;
  code: number;
  extension: string;
  blockWidth: number;
  blockHeight: number;
  blockBytes: number;
}

/** How the texels of a texture are stored. */
export interface TextureFormat {
  name: string;
  internal: number;
  /** The `format` and `type` arguments of an upload. */
  layout: number;
  type: number;
  /** What `data` is stored as, and how many of those make a pixel. */
  element: ElementType;
  channels: number;
  base: BaseType;
  /** Floating point, as against normalised. */
  float: boolean;
  depth: boolean;
  stencil: boolean;
  /** Whether GL can draw to it, given `EXT_color_buffer_float` for floats. */
  renderable: boolean;
  compressed?: CompressedFormat;
}
