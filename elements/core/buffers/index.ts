import { register } from '../../../src/extensions/registry.js';
import type { TagNameMap } from '../../../src/scene/define-tag.js';
import { vertexAttribute, vertexBuffer } from './vertex-buffer.js';

export {
  type BufferValues,
  DATA_FILES,
  FORMULA,
  GENERATOR,
  ROWS,
  type Rows,
  TABLES,
} from './buffer-contents.js';
export { type BufferPart, BufferResource } from './buffer-resource.js';
export {
  bufferAttributes,
  bufferEvents,
  type BufferLender,
  bufferMembers,
  FORMATS,
  lenderTo,
  type LoanRequest,
} from './buffer-parts.js';
export { vertexBuffer } from './vertex-buffer.js';

const tags = [vertexBuffer, vertexAttribute] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
