import { register } from '../../../src/extensions/registry.js';
import { BIND_BLOCK } from '../../../src/render/draws/draw-setup.js';
import type { TagNameMap } from '../../../src/scene/define-tag.js';
import { bindBlock } from './uniform-blocks.js';
import { uniformBuffer } from './uniform-buffer.js';

export type { BlockSetting } from './uniform-blocks.js';

const tags = [uniformBuffer] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags, services: [BIND_BLOCK.providedBy(bindBlock)] });
