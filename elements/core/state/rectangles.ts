import { SCISSOR, type StateKind, VIEWPORT } from '../../../src/gl/fixed-state.js';
import { cssViewOf, rectangleState } from '../../../src/render/area.js';
import { SURFACE } from '../../../src/render/frame.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import { patchable, areaAttributes } from '../../../src/scene/shared-attributes.js';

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
    attributes: patchable(areaAttributes),
    bindings: (node, { scene }, env) => [
      {
        kind: 'state',
        name: kind.key,
        stateKind: kind,
        optional: true,
        value: () => ({
          ...rectangleState(kind, node.values, cssViewOf(env.get(SURFACE)!, scene.view)),
          cause: node,
        }),
      },
    ],
  });

export const viewportRect = defineRectangle('viewport-rect', VIEWPORT, {
  summary: 'The part of the target that clip space is stretched over.',
});

export const scissorRect = defineRectangle('scissor-rect', SCISSOR, {
  summary: 'The only part of the target that draws and clears may touch.',
});
