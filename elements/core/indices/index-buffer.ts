import { INDICES } from '../../../src/render/draws/streams.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import { ownerOf } from '../../../src/scene/use.js';
import { UNSIGNED } from '../../../src/values/element-types.js';
import { oneOf } from '../../../src/values/value-types.js';
import { bufferAttributes, bufferEvents, bufferMembers, lenderTo } from '../buffers/index.js';
import { IndexResource } from './index-resource.js';

const indexType = oneOf(['unsigned-byte', 'unsigned-short', 'unsigned-int'], {
  ...UNSIGNED,
  8: 'unsigned-byte',
  16: 'unsigned-short',
  32: 'unsigned-int',
});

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
  resource: (node) => new IndexResource(node),
  members: bufferMembers,
  events: bufferEvents,
  bindings: (node) => [
    {
      ...INDICES,
      optional: true,
      value: () => lenderTo(node)?.lendIndices() ?? ownerOf(node).resource.check(),
    },
  ],
});
