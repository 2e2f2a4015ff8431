import { NODE, OWN_NODE, type SceneNode } from '../../../src/index.js';

/** The node that an element has as one of the library's tags. */
export const ownNodeOf = (element: Element): SceneNode | undefined =>
  (element as { [OWN_NODE]?: SceneNode })[OWN_NODE];

/** Leaves an element with the node that it had before an invocation took it, if any. */
export const restoreNode = (element: Element): void =>
  void Reflect.set(element, NODE, ownNodeOf(element));
