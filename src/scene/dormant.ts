import type { SceneNode } from './scene-node.js';

/** Whether a node is inside a tag that is turned off, with no `id` on the way to use it by. */
export function isDormant(node: SceneNode): boolean {
  for (let outer = node.parent; outer && !outer.id; outer = outer.parent)
    if (outer.isDisabled) return true;
  return false;
}
