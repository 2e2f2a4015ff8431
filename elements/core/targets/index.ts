import { register } from '../../../src/extensions/registry.js';
import type { TagNameMap } from '../../../src/scene/define-tag.js';
import '../history/index.js';
import { blitFramebuffer } from './blit-framebuffer.js';
import { copyBuffer } from './copy-buffer.js';
import { copyTexture } from './copy-texture.js';
import { gpuQuery } from './gpu-query.js';
import { readPixels } from './read-pixels.js';
import { renderTargets } from './render-targets.js';
import { runOnce } from './run-once.js';
import { colorTarget, depthTarget } from './target-parts.js';
import { feedbackBuffer, transformFeedback } from './transform-feedback.js';

export { blitFramebuffer } from './blit-framebuffer.js';

const tags = [
  renderTargets,
  colorTarget,
  depthTarget,
  runOnce,
  blitFramebuffer,
  copyBuffer,
  copyTexture,
  readPixels,
  transformFeedback,
  feedbackBuffer,
  gpuQuery,
] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
