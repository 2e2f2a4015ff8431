import { CommandList } from '../compile/command-list.js';
import type { Dependencies, Kept } from '../compile/dependencies.js';
import type { Op } from '../compile/op.js';
import { schedule } from '../compile/pass-order.js';
import type { Store, StoreImage } from '../resources/store.js';
import { STEP } from '../scene/inputs.js';
import type { SceneNode } from '../scene/scene-node.js';
import { type Changeable, tick } from '../scene/ticks.js';
import { LIMITS } from '../values/limits.js';
import { hasOwnSize } from './area.js';
import { type Frame, Run, type Surface } from './frame.js';
import { StoreWriters } from './store-writers.js';

/** Where a pass's commands put their results. */
export interface Destination extends Kept {
  readonly images: readonly StoreImage[];
  /** Its own surface, if it does not draw to the one around it. */
  readonly surface?: Surface;
  /** Its targets are smaller than they were, and their detail is kept aside. */
  readonly isShrunk?: boolean;
  /** Brings its stores up to size. */
  prepare(frame: Frame): void;
  /** Around each run or, where the pass reads what it writes, each round. */
  begin(frame: Frame, pass: Pass): void;
  end(frame: Frame, pass: Pass): void;
  /** Draws what a run would, and captures nothing; for passes that also draw to the surface around them. */
  redraw?(frame: Frame, pass: Pass): void;
}

export interface Timing {
  loop?: boolean;
  rate?: number;
  repeat?: number;
  preserve?: boolean;
  once?: boolean;
}

/** What a pass remembers of its runs. It outlives compiling, so no edit advances a simulation. */
export class History extends Run {
  ranAt = 0;
  /** When it was compiled and its inputs uploaded again, unchanged, for another device. */
  rebuiltAt = 0;
  /** The size of the canvas at the last run. */
  viewSize = '';
  /** The clock at the last run, and the part of a run that `rate` has earned since. */
  clockFrame = 0;
  clockElapsed = 0;
  credit = 0;
  /** Some command was broken at the time. */
  incomplete = false;
  /** A trace wants the last run again, under the same count. */
  repeatsLast = false;
}

/** Commands that run only when they have to: when what they read has changed, on the clock, or once. */
export class Pass implements Op {
  readonly list: CommandList;
  readonly ownOutputs: readonly StoreImage[];
  /** Those of nested passes too. */
  readonly allInputs: Set<Store>;
  readonly allOutputs: Set<StoreImage>;
  /** The stores that it reads as they were left by an earlier run. Their changes do not run it. */
  readonly feedback = new Set<Store>();
  readonly readsItself: boolean;
  /** What it writes comes back to it, a run later, through other passes. */
  inCycle = false;
  /** When its commands last became different ones. */
  private readonly compiledAt: number;
  private readonly reads: Changeable[];
  private readonly inputs: Store[];
  /** No need to look through `reads` again until something has changed after this. */
  private unchangedAt = 0;

  constructor(
    readonly node: SceneNode,
    private readonly source: readonly Op[],
    readonly history: History,
    readonly timing: Timing,
    readonly destination?: Destination,
    previous?: Pass,
  ) {
    const { dependencies } = (this.list = new CommandList(source, true));
    this.reads = [...dependencies.reads];
    this.inputs = [...dependencies.inputs];
    this.ownOutputs = [...(destination?.images ?? []), ...dependencies.outputs];
    this.allInputs = new Set([
      ...dependencies.inputs,
      ...dependencies.passes.flatMap((pass) => [...pass.allInputs]),
    ]);
    this.allOutputs = new Set([
      ...this.ownOutputs,
      ...dependencies.passes.flatMap((pass) => [...pass.allOutputs]),
    ]);
    for (const { store } of this.ownOutputs) node.scene?.outputs.set(store.owner, store);
    StoreWriters.enlist(node);
    this.readsItself = this.ownOutputs.some(({ store }) => this.allInputs.has(store));
    const same =
      previous?.destination === destination &&
      previous?.source.length === source.length &&
      source.every((op, i) => op === previous.source[i]);
    this.compiledAt = same ? previous.compiledAt : tick();
    if (same) this.list.faults.push(...previous.list.faults);
  }

  /** Whether what it writes depends on more than the present markup. */
  get keepsHistory(): boolean {
    const { loop, preserve, once } = this.timing;
    return Boolean(loop || preserve || once || this.readsItself || this.inCycle);
  }

  get drawsElsewhere(): boolean {
    return !!this.destination && !this.destination.redraw;
  }

  gather(dependencies: Dependencies): void {
    dependencies.passes.push(this);
    dependencies.schedule = schedule;
    if (this.destination) dependencies.kept.add(this.destination);
    if (!this.destination?.surface)
      dependencies.usesDepthOrStencil ||= this.list.dependencies.usesDepthOrStencil;
  }

  /** Whether it has yet to run for the first time, or for the first time since a reset. */
  private isFresh(frame: Frame): boolean {
    const { ranAt } = this.history;
    if (ranAt <= frame.scene.resetAt) return true;
    const { ownOutputs } = this;
    for (let i = 0; i < ownOutputs.length; i++)
      if (ownOutputs[i].store.resetAt > ranAt) return true;
    return (
      this.timing.once === true && this.list.dependencies.passes.some((pass) => pass.isFresh(frame))
    );
  }

  /** The runs that the clock owes a loop. */
  private owed({ scene: { clock } }: Frame): number {
    const { history } = this;
    const { rate } = this.timing;
    if (clock.frame === history.clockFrame) return 0;
    if (!rate || clock.stepped) return 1;
    // Frame times add up with rounding errors, which must not put a run off by a frame.
    return history.credit + (clock.elapsed - history.clockElapsed) * rate + 1e-6;
  }

  private isStale(frame: Frame, feedback: Set<Store>): boolean {
    const { history, timing, inputs, ownOutputs } = this;
    const { ranAt } = history;
    this.destination?.prepare(frame);
    // A resize must show before anything is compared.
    for (let i = 0; i < inputs.length; i++) inputs[i].follow(frame);
    if (this.isFresh(frame)) return true;
    if (timing.loop) return this.owed(frame) >= 1;
    const builtAt = Math.max(ranAt, history.rebuiltAt);
    if (timing.once) return history.incomplete && this.compiledAt > builtAt;
    if (this.compiledAt > builtAt || this.readsChanged(frame)) return true;
    if (history.lagsInput) return true;
    if (!this.keepsHistory && frame.scene.view.changedAt > ranAt) {
      // Its result was stretched by the resize, for want of a run.
      if (history.isHeld) return true;
      // A page zoom changes what a CSS pixel is, though the target may keep its size.
      const surface = this.destination?.surface;
      if (surface && !hasOwnSize(surface)) return true;
    }
    for (let i = 0; i < inputs.length; i++) {
      const input = inputs[i];
      const isNew = input.writtenAt > (input.writtenByGpu ? ranAt : builtAt);
      if (isNew && !this.feedback.has(input) && !feedback.has(input)) return true;
    }
    for (let i = 0; i < ownOutputs.length; i++) {
      if ((timing.preserve ? ownOutputs[i].clearedAt : ownOutputs[i].writtenAt) > ranAt)
        return true;
    }
    const { passes } = this.list.dependencies;
    for (let i = 0; i < passes.length; i++) if (passes[i].isStale(frame, feedback)) return true;
    return false;
  }

  private readsChanged({ scene }: Frame): boolean {
    const { reads, history } = this;
    const latest = scene.latestChange;
    if (latest <= this.unchangedAt) return false;
    // A squeeze of the layout, and its end, must add nothing to a painting.
    const ignoresView =
      this.keepsHistory && (this.destination?.isShrunk || history.viewSize === scene.view.size);
    for (let i = 0; i < reads.length; i++)
      if (reads[i].changedAt > history.ranAt && !(ignoresView && reads[i] === scene.view))
        return true;
    this.unchangedAt = latest;
    return false;
  }

  /** Whether a source is still loading, here or in a pass that it reads. */
  private isWaiting(frame: Frame): boolean {
    const { skipped, passes } = this.list.dependencies;
    const { inputs } = this;
    for (let i = 0; i < skipped.length; i++) if (skipped[i].waiting) return true;
    for (let i = 0; i < inputs.length; i++) if (inputs[i].waitingIn === frame.id) return true;
    for (let i = 0; i < passes.length; i++) if (passes[i].isWaiting(frame)) return true;
    return false;
  }

  run(frame: Frame): void {
    const { history, timing, destination } = this;
    const { clock } = frame.scene;
    frame.setup = undefined;
    if (this.isWaiting(frame)) {
      for (const { store } of this.allOutputs) store.waitingIn = frame.id;
      return;
    }
    const nested = frame.depth > 0;
    const stale = this.isStale(frame, this.feedback);
    // Inside another pass, each run of that one is a new round for feedback, and its first is a new start.
    const restarts = timing.once && nested && frame.run.count === 0 && frame.run.iteration === 0;
    const fresh = restarts || this.isFresh(frame);
    let runs = Number(stale || fresh || (nested && !timing.once && this.feedback.size > 0));
    if (fresh) history.count = history.credit = 0;
    else if (history.repeatsLast) {
      runs = 1;
      history.count--;
    } else if (timing.loop) {
      const owed = this.owed(frame);
      runs = Math.min(Math.floor(owed), LIMITS.runsPerFrame);
      if (owed > 0 && timing.rate && !clock.stepped)
        history.credit = owed - 1e-6 - Math.floor(owed);
    }
    history.repeatsLast = false;
    history.isHeld = !!(timing.loop || timing.once) || frame.run.isHeld;
    history.clockFrame = clock.frame;
    history.clockElapsed = clock.elapsed;
    history.delta = timing.loop && fresh ? STEP : frame.run.delta;
    if (timing.loop && timing.rate) history.delta = 1 / timing.rate;
    if (runs || destination?.redraw) this.execute(frame, runs);
  }

  private execute(frame: Frame, runs: number): void {
    const { history, list } = this;
    const { surface, run, faults, discarding } = frame;
    frame.depth++;
    list.open(frame);
    try {
      if (!runs) {
        frame.moveTo(surface, history);
        this.destination!.redraw!(frame, this);
      }
      for (let i = 0; i < runs; i++) this.runOnce(frame, surface);
      // A starting state that is drawn inside a feedback pass is what its first step reads.
      if (this.timing.once && this.source.some((op) => !op.drawsElsewhere))
        surface.publish?.(frame);
    } finally {
      frame.depth--;
      frame.faults = faults;
      frame.discarding = discarding;
      frame.moveTo(surface, run);
    }
  }

  private runOnce(frame: Frame, outer: Surface): void {
    const { history, destination, list, ownOutputs, readsItself } = this;
    const { repeat = 1, preserve } = this.timing;
    if (!history.count) frame.scene.noteRun(history);
    for (let round = 0; round < repeat; round++) {
      history.iteration = round;
      frame.moveTo(destination?.surface ?? outer, history);
      if (readsItself || round === 0) destination?.begin(frame, this);
      list.run(frame);
      frame.device.cause = this.node;
      if (!readsItself && round < repeat - 1) continue;
      destination?.end(frame, this);
      for (let i = 0; i < ownOutputs.length; i++) {
        // A copy replaces only a part, so the rest is still history.
        const staysHistory = !destination && ownOutputs[i].store.holdsHistory;
        ownOutputs[i].markWritten(!preserve, this.keepsHistory || history.isHeld || staysHistory);
      }
    }
    history.count++;
    frame.scene.noteRun(history);
    history.incomplete = list.faults.length + list.dependencies.skipped.length > 0;
    history.viewSize = frame.scene.view.size;
    history.ranAt = tick();
  }
}
