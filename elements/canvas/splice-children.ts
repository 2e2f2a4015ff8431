import { nodeOf } from '../../src/page/element-nodes.js';
import type { SceneNode } from '../../src/scene/scene-node.js';

/** An edit before the end shifts the whole list. Past this many, one reading of it all is quicker. */
const MOST_SHIFTS = 32;

/** The DOM nodes that have left an element and that have come to it. One that moved is in both. */
export interface Moves {
  removed: Set<Node>;
  added: Set<Node>;
}

/** Plain HTML, which a scene looks through. A name with a hyphen may be a misspelt tag, which it does not. */
export const isWrapper = (element: Element): boolean =>
  !/-|^script$|^style$/.test(element.localName) && !(element instanceof HTMLUnknownElement);

/**
 * Where an element's nodes go among the children of `owner`, none of the `pending` elements being
 * there yet. It is -1 if that is not plain to see.
 */
function indexFor(element: Element, owner: SceneNode, pending: Set<Node>): number {
  for (let at = element, steps = 0; steps < MOST_SHIFTS; steps++) {
    if (!at.previousElementSibling) {
      at = at.parentElement!;
      if (at === owner.element) return 0;
      continue;
    }
    at = at.previousElementSibling;
    while (!pending.has(at) && isWrapper(at) && at.lastElementChild) at = at.lastElementChild;
    if (pending.has(at) || isWrapper(at)) continue;
    return owner.children.lastIndexOf(nodeOf(at)!) + 1 || -1;
  }
  return -1;
}

/**
 * Brings a node's children up to date without visiting those that stayed. `read` gives the nodes of
 * an element that has come. If this returns false, the children must be read in full.
 */
export function spliceChildren(
  owner: SceneNode,
  { removed, added }: Moves,
  read: (element: Element) => SceneNode[] | undefined,
): boolean {
  let shifts = 0;
  const splice = (index: number, child?: SceneNode): boolean => {
    if (index < 0 || (index < owner.children.length - 1 && ++shifts > MOST_SHIFTS)) return false;
    owner.spliceChild(index, child);
    return true;
  };
  // Words in a canvas are its fallback text.
  for (const node of [...removed, ...added])
    if (node.nodeType === Node.TEXT_NODE && node.nodeValue!.trim()) return false;

  for (const element of removed) {
    if (element.nodeType !== Node.ELEMENT_NODE) continue;
    const child = nodeOf(element as Element)!;
    if (!splice(owner.children[0] === child ? 0 : owner.children.lastIndexOf(child))) return false;
  }
  const pending = new Set(added);
  for (const element of added) {
    if (element.nodeType !== Node.ELEMENT_NODE) continue;
    // What is in a wrapper that came comes with the wrapper.
    let outer = element.parentElement;
    while (outer && outer !== owner.element && !added.has(outer)) outer = outer.parentElement;
    if (outer === owner.element) {
      const children = read(element as Element);
      let index = indexFor(element as Element, owner, pending);
      if (!children?.every((child) => splice(index++, child))) return false;
    }
    pending.delete(element);
  }
  return true;
}
