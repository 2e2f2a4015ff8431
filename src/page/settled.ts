import type { SceneNode } from '../scene/scene-node.js';
import type { Driver } from '../scheduler/driver.js';
import { driverOf } from './element-nodes.js';

/** Runs `read` once the node's canvas has drawn its present markup. */
export async function settled<T>(
  { element }: SceneNode,
  read: (driver?: Driver) => Promise<T>,
): Promise<T> {
  await element.closest('shader-canvas')?.updateComplete;
  return read(driverOf(element));
}
