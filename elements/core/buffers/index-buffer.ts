import { INDICES } from '../../../src/render/draws/streams.js';
import { BufferStore } from '../../../src/resources/buffer-store.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import { ownerOf } from '../../../src/scene/use.js';
import { indexType } from '../../../src/values/element-types.js';
import { bufferAttributes, bufferEvents, bufferMembers } from './buffer-parts.js';
import { BufferResource } from './buffer-resource.js';

export const indexBuffer = defineTag({
  name: 'index-buffer',
  summary:
    'Which vertices `draw-elements` and `instanced-draw` draw, counted from 0. `-1` restarts a strip.',
  kind: 'setting',
  text: 'numbers',
  shares: 'all',
  calls: ['bindBuffer', 'bufferData', 'bufferSubData'],
  attributes: {
    ...bufferAttributes,
    type: { type: indexType, cost: 'value', doc: '16 or 32 bits, as needed, if left out.' },
  },
  resource: (node) => new BufferResource(node, new BufferStore(node, { isIndex: true })),
  members: bufferMembers,
  events: bufferEvents,
  bindings: (node) => [{ ...INDICES, optional: true, value: () => ownerOf(node).resource.check() }],
});
