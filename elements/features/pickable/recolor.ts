import type { Attribute, Scene, SceneNode } from '../../../src/index.js';

/** The ids that picking has read. `stamp` declares them good for the scene as it is now. */
interface IdCache {
  isCurrent(): boolean;
  stamp(): void;
}

const caches = new WeakMap<Scene, IdCache>();

export function keepThroughRecoloring(scene: Scene, cache: IdCache): void {
  caches.set(scene, cache);
}

/**
 * Makes an edit that changes colour alone, and no outline or alpha, so that picking keeps its ids.
 * It covers all that is marked as changed before `edit` returns: `recolor(node, node.markChanged)`.
 */
export function recolor<T = void>(
  node: SceneNode,
  edit: (this: SceneNode, argument: T) => void,
  argument?: T,
): void {
  const cache = node.scene && caches.get(node.scene);
  const wasCurrent = cache?.isCurrent();
  edit.call(node, argument!);
  if (wasCurrent) cache!.stamp();
}

const sameAlpha = (a: unknown, b: unknown): boolean =>
  Array.isArray(a) && Array.isArray(b) && a[3] === b[3];

/** Spread into a colour attribute with `cost: 'value'`: an edit that leaves its alpha alone keeps the ids. */
export const asPaint = {
  notify(node: SceneNode, key: string, previous: unknown): void {
    const value = (node.values as Record<string, unknown>)[key];
    if (sameAlpha(value, previous)) recolor(node, node.notify, key);
    else node.notify(key);
  },
};

export const isPaint = (attribute?: Attribute): boolean => attribute?.notify === asPaint.notify;
