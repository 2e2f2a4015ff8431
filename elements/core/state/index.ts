import { register } from '../../../src/extensions/registry.js';
import type { TagNameMap } from '../../../src/scene/define-tag.js';
import { blendColor, blendEquation, blendFunc, colorMask } from './blending.js';
import { depthFunc, depthMask, depthRange, polygonOffset } from './depth.js';
import {
  alphaToCoverage,
  cullFace,
  frontFace,
  lineWidth,
  sampleCoverage,
} from './rasterization.js';
import { scissorRect, viewportRect } from './rectangles.js';
import { stencilFunc, stencilMask, stencilOp } from './stencil.js';

export { colorMask } from './blending.js';
export { depthMask } from './depth.js';

const tags = [
  blendFunc,
  blendEquation,
  blendColor,
  colorMask,
  depthFunc,
  depthMask,
  depthRange,
  polygonOffset,
  stencilFunc,
  stencilOp,
  stencilMask,
  cullFace,
  frontFace,
  lineWidth,
  sampleCoverage,
  alphaToCoverage,
  viewportRect,
  scissorRect,
] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
