import { type StateKind, VIEWPORT } from '../../src/gl/fixed-state.js';
import { rectangleState } from '../../src/graph/draws/pipeline.js';
import { GL } from '../../src/values/gl-constants.js';
import { defineTag } from '../define-tag.js';
import { patchable, rectangle } from '../shared-attributes.js';

const defineRectangle = <const Name extends string>(
  name: Name,
  kind: StateKind,
  facts: { summary: string },
) =>
  defineTag({
    name,
    ...facts,
    kind: 'setting',
    calls: [kind.call!],
    attributes: patchable(rectangle),
    bindings: (node) => [
      {
        kind: 'state',
        name: kind.key,
        optional: true,
        value: () => ({ ...rectangleState(kind, node.values), cause: node }),
      },
    ],
  });

export const viewportRect = defineRectangle('viewport-rect', VIEWPORT, {
  summary: 'The part of the target that clip space is stretched over.',
});

export const scissorRect = defineRectangle(
  'scissor-rect',
  { key: 'scissor', call: 'scissor', initial: [0, 0, -1, -1], capability: GL.SCISSOR_TEST },
  { summary: 'The only part of the target that draws and clears may touch.' },
);
