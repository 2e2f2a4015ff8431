import type { SceneNode } from '../../src/scene/scene-node.js';

/** What modules add to a canvas. The core alone does without. */
export interface CanvasExtension {
  /** Called before the canvas reads its elements. */
  sync(): void;
  /** The node for an element, in place of any that it has. */
  nodeFor(element: Element, present?: SceneNode): SceneNode | undefined;
  attributeChanged(element: Element, name: string): void;
  /** What `#id` means to a node, if not an element of the page. */
  snippet(node: SceneNode, id: string, inPage: boolean): Element | undefined;
}
