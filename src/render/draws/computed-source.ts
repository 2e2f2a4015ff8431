import type { SceneNode } from '../../scene/scene-node.js';
import type { Changeable } from '../../scene/ticks.js';
import { Computed, type Fill } from './computed.js';
import type { UniformSource } from './uniform-binder.js';

/** A uniform that a tag works out itself, for a shader of the library's. */
export const computedSource = (
  node: SceneNode,
  fill: Fill,
  reads: Changeable[] = [node],
): UniformSource => ({
  node,
  slot(shape) {
    return node.scene!.renderer!.share(this, () => new Computed(shape, fill, reads));
  },
  gather() {},
});
