import { provideMatrices } from '../../src/graph/space/matrix-uniforms.js';
import { sortChildren } from '../../src/graph/space/sorted-ops.js';
import { keepsFlat, Transform, TRANSFORM } from '../../src/graph/space/transform.js';
import { vector } from '../../src/values/value-types.js';
import { defineTag } from '../define-tag.js';
import { sorting } from '../draws/draw-group.js';
import { patchable } from '../shared-attributes.js';

provideMatrices();
sorting.sortChildren = sortChildren;

export const modelTransform = defineTag({
  name: 'model-transform',
  summary:
    'Moves, turns and scales what is inside it. Shaders read the product of all the transforms around them as `u_model`.',
  kind: 'scope',
  attributes: patchable({
    position: { type: vector(2, 3), doc: 'Where the local origin goes: x, y and perhaps z.' },
    rotation: {
      type: vector(1, 3, 4),
      doc: 'In degrees: one angle about z; three about x, y and z, of which z turns first; or an axis and an angle.',
    },
    scale: { type: vector(1, 2, 3), doc: 'One factor, or one for each axis.' },
    matrix: {
      type: vector(6, 9, 16),
      doc: "Column by column, or the six numbers of SVG's `matrix()`. It acts first, then `scale`, `rotation` and `position`.",
    },
  }),
  resource(node) {
    let wasFlat = keepsFlat(node.values);
    return {
      changed(key: string) {
        if (key !== 'position' && wasFlat !== (wasFlat = keepsFlat(node.values)))
          node.restructure();
      },
    };
  },
  enter(node, env) {
    void node.resource;
    return env.set(TRANSFORM, new Transform(node, env.get(TRANSFORM)));
  },
});
