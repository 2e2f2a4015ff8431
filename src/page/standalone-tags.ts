import { announceChange } from '../extensions/changes.js';
import type { Dependent } from '../extensions/extension-point.js';
import { loadableNames } from '../extensions/parts.js';
import { registry } from '../extensions/registry.js';
import { rootsOf } from './find-by-id.js';

/** For each root that was searched, the ones that stand in it. It lasts until one comes or goes. */
let found = new WeakMap<Node, string[]>();
/** Matches those that had not come at the last search. */
let selector = '';
let observer: MutationObserver | undefined;

const unloadedNames = (): string[] =>
  loadableNames(registry.standaloneTags.kind).filter((name) => !registry.tags.has(name));

function holdsOne(nodes: NodeList): boolean {
  for (let i = 0; i < nodes.length; i++) {
    const element = nodes[i] as Element;
    if (element.matches?.(selector)) return true;
    if (element.firstElementChild && element.querySelector(selector)) return true;
  }
  return false;
}

function note(records: MutationRecord[]): void {
  if (!records.some((each) => holdsOne(each.addedNodes) || holdsOne(each.removedNodes))) return;
  observer!.disconnect();
  found = new WeakMap();
  announceChange();
}

/** Fetches the parts of the standalone tags in a root, and names them. Another's coming is announced. */
export function fetchStandaloneTags(root: ParentNode): string[] {
  if (!found.has(root)) {
    const unloaded = unloadedNames();
    if (unloaded.length) {
      selector = unloaded.join();
      (observer ??= new MutationObserver(note)).observe(root, { childList: true, subtree: true });
    }
    const names = unloaded.filter((name) => root.querySelector(name));
    found.set(root, names);
    for (const name of names) registry.tags.prefetch(name);
  }
  return found.get(root)!;
}

/**
 * For a canvas that lacks a name, which a standalone tag around it might give. It fetches the parts
 * of those that stand there, and throws as `find` does. `dependent` is retried when another appears.
 */
export function awaitStandaloneTags(canvas: Element, dependent: Dependent): void {
  if (observer) note(observer.takeRecords());
  dependent.lacks(false);
  for (const name of rootsOf(canvas).flatMap(fetchStandaloneTags))
    registry.tags.find(name, dependent);
}
