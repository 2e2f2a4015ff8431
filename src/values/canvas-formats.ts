import type { TextureFormat } from './format-types.js';
import { GL } from './gl-constants.js';

/** The format of a canvas with alpha. It stands apart so that a canvas needs no table of formats. */
export const RGBA8: TextureFormat = {
  name: 'rgba8',
  internal: GL.RGBA8,
  layout: GL.RGBA,
  type: GL.UNSIGNED_BYTE,
  element: 'unsigned-byte',
  channels: 4,
  base: 'float',
  float: false,
  depth: false,
  stencil: false,
  renderable: true,
};

/** The format of a canvas without alpha. */
export const RGB8: TextureFormat = {
  ...RGBA8,
  name: 'rgb8',
  internal: GL.RGB8,
  layout: GL.RGB,
  channels: 3,
};
