import type { Mistake } from '../diagnostics/mistake.js';
import { Census } from './census.js';
import { joinDraws } from './draws/draw-run.js';
import type { Frame } from './frame.js';
import { type Op, runOps } from './op.js';
import { schedule } from './schedule.js';

/** A flat list of commands, in the order that they run. */
export class CommandList {
  readonly ops: readonly Op[];
  readonly census: Census;
  /** What went wrong the last time that it ran. */
  readonly faults: Mistake[] = [];

  constructor(ops: readonly Op[], tracksNodes: boolean) {
    const census = (this.census = new Census(tracksNodes));
    for (const op of ops) op.gather(census);
    this.ops = joinDraws(census.blocks.length ? schedule(ops, census.blocks) : ops, census);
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
