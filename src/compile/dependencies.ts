import type { Draw } from '../render/draws/draw.js';
import type { Pass } from '../render/pass.js';
import type { Store, StoreImage } from '../resources/store.js';
import type { Changeable } from '../scene/ticks.js';
import type { Op, Skipped } from './op.js';

/** Something on the device that lives for as long as some command keeps it. */
export interface Kept {
  release(): void;
}

/** What the commands of one list read, write and keep. The lists of nested passes have their own. */
export class Dependencies {
  /** The clock, the pointer, the view and, with `tracksNodes`, every node that matters. */
  readonly reads = new Set<Changeable>();
  readonly inputs = new Set<Store>();
  readonly outputs = new Set<StoreImage>();
  /** For a whole list, read `CommandList.keptSets`. */
  readonly kept = new Set<Kept>();
  readonly passes: Pass[] = [];
  readonly draws: Draw[] = [];
  /** @internal Those of the draws that have a name in scope which their program does not declare. */
  readonly withUndeclared: Draw[] = [];
  readonly skipped: Skipped[] = [];
  usesDepthOrStencil = false;
  /** Puts the commands in the order that they run. Passes bring it, since only they ever move. */
  schedule: ((ops: readonly Op[], passes: Pass[]) => Op[]) | undefined = undefined;

  /** The canvas's own list redraws on any edit, so it need not know which nodes it reads. */
  constructor(readonly tracksNodes: boolean) {}

  readNode(node: Changeable): void {
    if (this.tracksNodes) this.reads.add(node);
  }

  readStore(store: Store): void {
    this.inputs.add(store);
    this.readNode(store.owner);
  }

  /** These dependencies, and those of all the passes inside it. */
  withNested(): Dependencies[] {
    return [this, ...this.passes.flatMap((pass) => pass.list.dependencies.withNested())];
  }
}
