import { copyBuffer } from './buffers/copy-buffer.js';
import { indexBuffer } from './buffers/index-buffer.js';
import { vertexAttribute, vertexBuffer } from './buffers/vertex-buffer.js';
import { clearBuffers } from './draws/clear-buffers.js';
import { drawGroup } from './draws/draw-group.js';
import { drawTexture } from './draws/draw-texture.js';
import { drawArrays, drawElements, instancedDraw } from './draws/draws.js';
import { shaderPass } from './programs/shader-pass.js';
import { shaderProgram } from './programs/shader-program.js';
import { fragmentShader, vertexShader } from './programs/shaders.js';
import { uniformBuffer } from './programs/uniform-buffer.js';
import { uniformValue } from './programs/uniform-value.js';
import { blendColor, blendEquation, blendFunc, colorMask } from './state/blending.js';
import { depthFunc, depthMask, depthRange, polygonOffset } from './state/depth.js';
import {
  alphaToCoverage,
  cullFace,
  frontFace,
  lineWidth,
  sampleCoverage,
} from './state/rasterization.js';
import { scissorRect, viewportRect } from './state/rectangles.js';
import { stencilFunc, stencilMask, stencilOp } from './state/stencil.js';
import { blitFramebuffer } from './targets/blit-framebuffer.js';
import { gpuQuery } from './targets/gpu-query.js';
import { readPixels } from './targets/read-pixels.js';
import { renderTargets } from './targets/render-targets.js';
import { runOnce } from './targets/run-once.js';
import { colorTarget, depthTarget } from './targets/target-parts.js';
import { feedbackBuffer, transformFeedback } from './targets/transform-feedback.js';
import { copyTexture } from './textures/copy-texture.js';
import {
  texture2d,
  texture3d,
  textureArray,
  textureCube,
  textureSampler,
} from './textures/textures.js';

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
