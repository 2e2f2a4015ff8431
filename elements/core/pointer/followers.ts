import type { Dependencies } from '../../../src/compile/dependencies.js';
import type { ToPicture } from '../../../src/page/picture-mapping.js';
import type { Store } from '../../../src/resources/store.js';

export interface PointerFollower {
  onPointer(event: PointerEvent, toPicture: ToPicture): void;
  afterFrame?(): void;
  /** Forgets what the pointer did. */
  reset(): void;
}

const followers = new WeakMap<Store, PointerFollower>();

/** Fills a store from the pointer, for as long as some command reads that store. */
export function followPointer(store: Store, follower: PointerFollower): void {
  store.grows = true;
  followers.set(store, follower);
}

export function followersAmong(dependencySets: readonly Dependencies[]): PointerFollower[] {
  const found = new Set<PointerFollower>();
  for (const { inputs } of dependencySets)
    for (const store of inputs) if (followers.has(store)) found.add(followers.get(store)!);
  return [...found];
}
