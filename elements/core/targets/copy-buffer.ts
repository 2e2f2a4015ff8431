import { BufferCopy } from '../../../src/render/commands/copies.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import { required } from '../../../src/scene/shared-attributes.js';
import { ownerNamed } from '../../../src/scene/use.js';
import { idReference, whole } from '../../../src/values/value-types.js';
import type { BufferResource } from '../buffers/index.js';
import { PassResource } from './pass-resource.js';

export const copyBuffer = defineTag({
  name: 'copy-buffer',
  summary:
    'Copies numbers from one vertex buffer to another, on the GPU, whenever they have changed.',
  kind: 'command',
  drawsTo: 'nothing',
  calls: ['copyBufferSubData'],
  attributes: {
    from: { type: idReference, doc: 'The `id` of the buffer to read.' },
    to: { type: idReference, doc: 'The `id` of the buffer to write.' },
    fromOffset: { type: whole(), default: 0, doc: 'In numbers.' },
    toOffset: { type: whole(), default: 0, doc: 'In numbers.' },
    count: { type: whole(), doc: 'How many numbers; all from `from-offset` on if left out.' },
  },
  resource: (node) => new PassResource(node),
  command(node, _, compiler) {
    const [from, to] = (['from', 'to'] as const).map((key) =>
      (
        ownerNamed(node, required(node.values[key], key), ['vertex-buffer'])
          .resource as BufferResource
      ).check(),
    );
    return node.resource.pass([new BufferCopy(node, from, to)], compiler, {});
  },
});
