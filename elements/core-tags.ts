import { indexBuffer } from './core/buffers/index-buffer.js';
import { vertexAttribute, vertexBuffer } from './core/buffers/vertex-buffer.js';
import { clearBuffers } from './core/draws/clear-buffers.js';
import { drawGroup } from './core/draws/draw-group.js';
import { drawArrays, drawElements, instancedDraw } from './core/draws/draws.js';
import { shaderPass } from './core/programs/shader-pass.js';
import { shaderProgram } from './core/programs/shader-program.js';
import { fragmentShader, vertexShader } from './core/programs/shaders.js';
import { uniformValue } from './core/programs/uniform-value.js';
import { blendColor, blendEquation, blendFunc, colorMask } from './core/state/blending.js';
import { depthFunc, depthMask, depthRange, polygonOffset } from './core/state/depth.js';
import {
  alphaToCoverage,
  cullFace,
  frontFace,
  lineWidth,
  sampleCoverage,
} from './core/state/rasterization.js';
import { scissorRect, viewportRect } from './core/state/rectangles.js';
import { stencilFunc, stencilMask, stencilOp } from './core/state/stencil.js';
import { blitFramebuffer } from './core/targets/blit-framebuffer.js';
import { copyBuffer } from './core/targets/copy-buffer.js';
import { copyTexture } from './core/targets/copy-texture.js';
import { gpuQuery } from './core/targets/gpu-query.js';
import { readPixels } from './core/targets/read-pixels.js';
import { renderTargets } from './core/targets/render-targets.js';
import { runOnce } from './core/targets/run-once.js';
import { colorTarget, depthTarget } from './core/targets/target-parts.js';
import { feedbackBuffer, transformFeedback } from './core/targets/transform-feedback.js';
import { drawTexture } from './core/textures/draw-texture.js';
import {
  texture2d,
  texture3d,
  textureArray,
  textureCube,
  textureSampler,
} from './core/textures/textures.js';
import { uniformBuffer } from './core/uniform-buffers/uniform-buffer.js';

/** The tags that map one to one onto WebGL2, in the order of the reference. */
export const coreTags = [
  shaderProgram,
  vertexShader,
  fragmentShader,
  shaderPass,
  drawGroup,
  vertexBuffer,
  vertexAttribute,
  indexBuffer,
  uniformValue,
  uniformBuffer,
  texture2d,
  texture3d,
  textureArray,
  textureCube,
  textureSampler,
  renderTargets,
  colorTarget,
  depthTarget,
  runOnce,
  clearBuffers,
  drawArrays,
  drawElements,
  instancedDraw,
  drawTexture,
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
  blitFramebuffer,
  copyBuffer,
  copyTexture,
  readPixels,
  transformFeedback,
  feedbackBuffer,
  gpuQuery,
] as const;
