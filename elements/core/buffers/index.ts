import { register } from '../../../src/extensions/registry.js';
import type { TagNameMap } from '../../../src/scene/define-tag.js';
import { indexBuffer } from './index-buffer.js';
import { vertexAttribute, vertexBuffer } from './vertex-buffer.js';

export { type BufferValues, TABLES } from './buffer-contents.js';
export { BufferResource } from './buffer-resource.js';
export { bufferAttributes, bufferMembers } from './buffer-parts.js';
export { indexBuffer } from './index-buffer.js';
export { vertexBuffer } from './vertex-buffer.js';

const tags = [vertexBuffer, vertexAttribute, indexBuffer] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
