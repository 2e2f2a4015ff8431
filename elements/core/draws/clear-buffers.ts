import { Clear } from '../../../src/render/commands/clear.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import { patchable } from '../../../src/scene/shared-attributes.js';
import { color, fraction, whole } from '../../../src/values/value-types.js';

export const clearBuffers = defineTag({
  name: 'clear-buffers',
  summary:
    'Clears the buffers that it names or, if it names none, all: to transparent, depth 1 and stencil 0.',
  kind: 'command',
  calls: ['clearBufferfv', 'clearBufferiv', 'clearBufferuiv', 'clearBufferfi'],
  attributes: {
    ...patchable({
      color: {
        type: color,
        doc: 'It is premultiplied for you. An integer target takes its numbers as they are.',
      },
      depth: { type: fraction, doc: '1 is the farthest.' },
      stencil: { type: whole(0, 255), doc: 'The stencil value.' },
    }),
    target: { type: whole(0, 15), doc: 'Which colour target, counted from 0; all if left out.' },
  },
  command: (node, env) => new Clear(node, env),
});
