import type { Kept } from '../compile/dependencies.js';

/** The objects that a renderer owns. Each is released once no command keeps it. */
export class KeptObjects {
  private readonly byKey = new Map<unknown, Kept>();
  private readonly keys = new Map<Kept, unknown>();
  /** The sets that the commands keep, and in how many of them each object is. */
  private sets = new Set<Set<Kept>>();
  private readonly counts = new Map<Kept, number>();
  /** Those that the next sweep must look at: they are new, or have left their last set. */
  private readonly unsettled: Kept[] = [];

  share<T extends Kept>(key: unknown, create: () => T): T {
    if (!this.byKey.has(key)) this.byKey.set(key, this.own(create(), key));
    return this.byKey.get(key) as T;
  }

  own<T extends Kept>(kept: T, key = this.keys.get(kept)): T {
    this.keys.set(kept, key);
    this.unsettled.push(kept);
    return kept;
  }

  /** Releases what is in none of these sets. One that the last sweep had too is not read again. */
  sweep(sets: Set<Set<Kept>>): void {
    const { counts, keys, unsettled } = this;
    for (const set of sets)
      if (!this.sets.delete(set))
        for (const kept of set) counts.set(kept, (counts.get(kept) ?? 0) + 1);
    for (const set of this.sets) {
      for (const kept of set) {
        const count = counts.get(kept)! - 1;
        if (count) counts.set(kept, count);
        else if (counts.delete(kept)) unsettled.push(kept);
      }
    }
    this.sets = sets;
    for (const kept of unsettled.splice(0)) {
      if (counts.has(kept)) continue;
      this.byKey.delete(keys.get(kept));
      if (keys.delete(kept)) kept.release();
    }
  }

  release(): void {
    for (const kept of this.keys.keys()) kept.release();
  }
}
