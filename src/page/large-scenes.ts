import { Service } from '../extensions/registry.js';
import type { SceneNode } from '../scene/scene-node.js';

/** What a canvas's observer watches, besides attributes. */
export const TREE_EDITS = { subtree: true, childList: true, characterData: true };

/** Reads an element that has come. It gives nothing if all its siblings must be read too. */
export type ReadChild = (child: Element, depth: number, hidden: boolean) => SceneNode[] | undefined;

/** The edits among the many children of one node. */
export interface ChildEdits {
  /** Returns false for an edit that it cannot follow. */
  note(record: MutationRecord): boolean;
  /** Updates the node without visiting the children that stayed, or returns false. */
  apply(depth: number, read: ReadChild): boolean;
}

/** Has an observer overlook most attributes for as long as they change by the thousand. */
export interface AttributeWatch {
  /** Takes the number of needless records in a delivery. */
  count(needless: number): void;
  /** Watches all attributes again. */
  widen(): void;
}

/** Shortcuts for reading large scenes. A canvas is right without them, so no frame waits for them. */
export const LARGE_SCENES = new Service<{
  childEdits(owner: SceneNode): ChildEdits;
  attributeWatch(observer: MutationObserver, root: SceneNode, rescan: () => void): AttributeWatch;
}>('large-scenes', 'large scenes need');
