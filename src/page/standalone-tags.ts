import { announceChange } from '../extensions/changes.js';
import type { Dependent } from '../extensions/extension-point.js';
import { loadableNames } from '../extensions/parts.js';
import { registry } from '../extensions/registry.js';
import { rootsOf } from './find-by-id.js';

/** For each root that was searched, the ones that stand in it. It lasts until one comes or goes. */
let found = new WeakMap<Node, string[]>();
let observer: MutationObserver | undefined;

const unloadedNames = (): string[] =>
  loadableNames(registry.standaloneTags.kind).filter((name) => !registry.tags.has(name));

function note(records: MutationRecord[]): void {
  const selector = unloadedNames().join();
  const holdsOne = (node: Node) =>
    (node as Element).matches?.(selector) || (node as Element).querySelector?.(selector);
  const movesOne = ({ addedNodes, removedNodes }: MutationRecord) =>
    [...addedNodes, ...removedNodes].some(holdsOne);
  if (selector && !records.some(movesOne)) return;
  observer!.disconnect();
  found = new WeakMap();
  announceChange();
}

/**
 * For a canvas that lacks a name, which a standalone tag around it might give. It fetches the parts
 * of those that stand there, and throws as `find` does. `dependent` is retried when another appears.
 */
export function awaitStandaloneTags(canvas: Element, dependent: Dependent): void {
  const records = observer?.takeRecords();
  if (records?.length) note(records);
  dependent.lacks(false);
  const names = rootsOf(canvas).flatMap((root) => {
    if (!found.has(root)) {
      const unloaded = unloadedNames();
      if (unloaded.length)
        (observer ??= new MutationObserver(note)).observe(root, { childList: true, subtree: true });
      found.set(
        root,
        unloaded.filter((name) => root.querySelector(name)),
      );
    }
    return found.get(root)!;
  });
  for (const name of names) registry.tags.prefetch(name);
  for (const name of names) registry.tags.find(name, dependent);
}
