import { asMistake, type Mistake } from '../diagnostics/mistake.js';
import { Census } from './census.js';
import type { Frame } from './frame.js';
import type { Op } from './op.js';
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
    this.ops = census.blocks.length ? schedule(ops, census.blocks) : ops;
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
    const { ops } = this;
    const { device } = frame;
    const tracing = device.trace !== undefined;
    for (let i = 0; i < ops.length; i++) {
      try {
        if (tracing) device.cause = ops[i].node;
        ops[i].run(frame);
      } catch (thrown) {
        frame.setup = undefined;
        frame.report(asMistake(thrown, ops[i].node));
      }
    }
  }
}
