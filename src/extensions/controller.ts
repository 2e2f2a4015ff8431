import type { SceneNode } from '../scene/scene-node.js';
import type { Driver } from '../scheduler/driver.js';

/** A `<shader-canvas>`, as its controllers and members see it. */
export interface CanvasHost {
  readonly element: HTMLElement & { readonly updateComplete: Promise<unknown> };
  /** Draws its scene, which is `driver.scene`. */
  readonly driver: Driver;
  /** The last that `onPointer` was called with, for a controller that came too late to hear it. */
  readonly lastPointerEvent: PointerEvent | undefined;
  /** What the controller of this name made for this canvas. */
  controller<T extends CanvasController>(name: string): T;
  /** Call it when something that takes focus has come into its shadow root, or left. It is then a group to a screen reader, and no image. */
  readonly controlsChanged: () => void;
  /** Has every element in the canvas read again. */
  rescan(): void;
  /** Notes now the edits to the page that would otherwise wait for a microtask. */
  catchUp(): void;
}

/** A feature's part in the life of one canvas. */
export interface CanvasController {
  /** The canvas has come into a document, or was in one when the controller was made. */
  connected?(): void;
  disconnected?(): void;
  /** It has come into sight, or gone out of it. */
  visibilityChanged?(isVisible: boolean): void;
  /** It is about to be measured, as before each drawing that a script asks for. */
  beforeMeasure?(): void;
  /** A node has left its scene. */
  nodeRemoved?(node: SceneNode): void;
  /** Hears of a pointer on the canvas itself, before the page's own listeners there do. */
  onPointer?(event: PointerEvent): void;
  /** The canvas is about to read its elements. */
  beforeRead?(): void;
  /** The node for an element. `present` is the one that it has, which is also the usual answer. */
  nodeFor?(element: Element, present?: SceneNode): SceneNode | undefined;
  /** Returns true if the element's parent must have its children read again. */
  attributeChanged?(element: Element, name: string): boolean | void;
  /** What `#id` means to a node, if not an element of the page. */
  elementFor?(node: SceneNode, id: string, inPage: boolean): Element | undefined;
}

declare global {
  /** Merge the types of an extension's `canvasMembers` into this. */
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Extensions fill it.
  interface ShaderCanvasMembers {}
}
