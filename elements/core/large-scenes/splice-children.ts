import { isHidden, nodeOf } from '../../../src/page/element-nodes.js';
import type { ChildEdits, ReadChild } from '../../../src/page/large-scenes.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { LIMITS } from '../../../src/values/limits.js';

/** An edit before the end shifts the whole list. Past this many, one reading of it all is quicker. */
const MOST_SHIFTS = 32;

/** Plain HTML, which a scene looks through. A name with a hyphen may be a misspelt tag, which it does not. */
const isWrapper = (element: Element): boolean =>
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
function spliceChildren(
  owner: SceneNode,
  { removed, added }: Moves,
  read: (element: Element) => SceneNode[] | undefined,
): boolean {
  let shifts = 0;
  const splice = (index: number, child?: SceneNode): boolean => {
    if (child?.followers) return false;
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

/** The DOM nodes that have left an element and that have come to it. One that moved is in both. */
export class Moves implements ChildEdits {
  readonly removed = new Set<Node>();
  readonly added = new Set<Node>();

  constructor(private readonly owner: SceneNode) {}

  note({ type, target, addedNodes, removedNodes }: MutationRecord): boolean {
    if (type !== 'childList') return false;
    for (; target !== this.owner.element; target = target.parentNode!)
      if (!isWrapper(target as Element)) return false;
    removedNodes.forEach((node) => this.removed.add(node));
    addedNodes.forEach((node) => this.added.add(node));
    return true;
  }

  apply(depth: number, read: ReadChild): boolean {
    const { element, tag, mistakes, given } = this.owner;
    if (given || tag.arrangesChildren || tag.text || mistakes?.has('contents')) return false;
    return spliceChildren(this.owner, this, (child) => {
      let level = depth + 1;
      let hidden = false;
      for (
        let wrapper = child.parentElement!;
        wrapper !== element;
        wrapper = wrapper.parentElement!
      ) {
        if (!isWrapper(wrapper) || ++level > LIMITS.nesting) return undefined;
        hidden ||= isHidden(wrapper);
      }
      return read(child, level, hidden);
    });
  }
}
