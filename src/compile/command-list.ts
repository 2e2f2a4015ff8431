import type { Mistake } from '../diagnostics/mistake.js';
import { joinDraws } from '../render/draws/join-draws.js';
import type { Frame } from '../render/frame.js';
import { Dependencies, type Kept } from './dependencies.js';
import { concat, LONG_LISTS, type OpSection, SECTION_LENGTH } from './long-lists.js';
import { type Op, runOps } from './op.js';

/** A flat list of commands, in the order that they run. */
export class CommandList {
  readonly ops: readonly Op[];
  readonly dependencies: Dependencies;
  /** What went wrong the last time that it ran. */
  readonly faults: Mistake[] = [];
  /** Empty until a long list has been edited. */
  private readonly sections: readonly OpSection[] = [];

  /** With the list that it replaces, it looks only at the commands that are near a change. */
  constructor(ops: readonly Op[], tracksNodes: boolean, previous?: CommandList) {
    const dependencies = (this.dependencies = new Dependencies(tracksNodes));
    const longLists = previous && ops.length > SECTION_LENGTH && LONG_LISTS.prefetch();
    if (longLists) {
      this.sections = longLists.gather(ops, dependencies, previous.sections);
      ops = concat(this.sections.map(({ joined }) => joined));
    } else for (const op of ops) op.gather(dependencies);
    this.ops = joinDraws(dependencies.schedule?.(ops, dependencies.passes) ?? ops, dependencies);
  }

  /** @internal All that its own commands keep. A set that the previous list had too is unchanged. */
  get keptSets(): Set<Kept>[] {
    return [this, ...this.sections].map(({ dependencies }) => dependencies.kept);
  }

  /** The colour targets that its first command on the present surface overwrites whole. */
  covers(frame: Frame): number {
    const { ops } = this;
    let first = 0;
    while (first < ops.length && ops[first].drawsElsewhere) first++;
    try {
      return (first < ops.length && ops[first].covers?.(frame)) || 0;
    } catch {
      // It will fail again when it runs, and is reported then.
      return 0;
    }
  }

  /** Starts a run, forgetting the faults of the last. */
  open(frame: Frame): void {
    frame.faults = this.faults;
    if (!this.faults.length) return;
    this.faults.length = 0;
    frame.scene.mistakesChanged = true;
  }

  run(frame: Frame): void {
    runOps(this.ops, frame);
  }
}
