import { defineTag, movingVector, patchable, type SceneNode, Service } from '../../../src/index.js';
import { TRANSFORM } from '../space/index.js';
import { keepsFlat, ModelTransform } from './transform.js';

/** Hears of each edit to a transform, for tags that copy the transforms around them into their data. */
export const TRANSFORM_LISTENER = new Service<(transform: SceneNode, key: string) => void>(
  'transform-listener',
  'baked transforms need',
);

/** Shapes are compiled for flat or for 3D space, so they must hear when a transform crosses over. */
const tilted = new WeakSet<object>();

export const modelTransform = defineTag({
  name: 'model-transform',
  summary:
    'Moves, turns and scales what is inside it. Shaders read the product of all the transforms around them as `u_model`.',
  kind: 'scope',
  attributes: patchable({
    position: { type: movingVector(2, 3), doc: 'Where the local origin goes: x, y and perhaps z.' },
    rotation: {
      type: movingVector(1, 3, 4),
      doc: 'In degrees: one angle about z; three about x, y and z, of which z turns first; or an axis and an angle.',
    },
    scale: { type: movingVector(1, 2, 3), doc: 'One factor, or one for each axis.' },
    matrix: {
      type: movingVector(6, 9, 16),
      doc: "Column by column, or the six numbers of SVG's `matrix()`. It acts first, then `scale`, `rotation` and `position`.",
    },
  }),
  changed(node, key) {
    TRANSFORM_LISTENER.present?.(node, key);
    if (key === 'position' || keepsFlat(node.values) !== tilted.has(node)) return;
    if (!tilted.delete(node)) tilted.add(node);
    node.restructure();
  },
  enter: (node, env) => env.set(TRANSFORM, new ModelTransform(node, env)),
});
