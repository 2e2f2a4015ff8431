import { register } from '../../../src/extensions/registry.js';
import type { TagNameMap } from '../../../src/scene/define-tag.js';
import { clearBuffers } from './clear-buffers.js';
import { drawGroup } from './draw-group.js';
import { drawArrays, drawElements, instancedDraw } from './draws.js';

export { clearBuffers } from './clear-buffers.js';
export { drawGroup, REPLAY, SORT_CHILDREN } from './draw-group.js';

const tags = [drawGroup, clearBuffers, drawArrays, drawElements, instancedDraw] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
