import { CommandList } from '../compile/command-list.js';
import type { Dependencies, Kept } from '../compile/dependencies.js';
import type { Op } from '../compile/op.js';
import { schedule } from '../compile/pass-order.js';
import type { Store, StoreImage } from '../resources/store.js';
import type { SceneNode } from '../scene/scene-node.js';
import { type Changeable, tick } from '../scene/ticks.js';
import type { Frame, Surface } from './frame.js';
import { type History, takeRuns, type TimedPass, type Timing } from './pass-timing.js';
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
  /** Called before and after each run, or each round of `repeat` if the pass reads what it writes. */
  begin(frame: Frame, pass: Pass): void;
  end(frame: Frame, pass: Pass): void;
  /** For a pass that also draws to the surface around it: draws the last run again, and records nothing. */
  redraw?(frame: Frame, pass: Pass): void;
}

/** Commands that run only when they have to. pass-timing.ts says when that is. */
export class Pass implements Op, TimedPass {
  readonly list: CommandList;
  readonly ownOutputs: readonly StoreImage[];
  /** What it reads and writes, counting the passes inside it. */
  readonly allInputs: Set<Store>;
  readonly allOutputs: Set<StoreImage>;
  readonly feedback = new Set<Store>();
  readonly readsItself: boolean;
  /** It is in a cycle: it reads passes that, directly or not, read what it writes. */
  inCycle = false;
  readonly compiledAt: number;
  readonly reads: Changeable[];
  readonly inputs: Store[];
  unchangedAt = 0;

  constructor(
    readonly node: SceneNode,
    private readonly source: readonly Op[],
    readonly history: History,
    readonly timing: Timing,
    readonly destination?: Destination,
    previous?: Pass,
  ) {
    const { dependencies } = (this.list = new CommandList(source, true, previous?.list));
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

  get nested(): readonly Pass[] {
    return this.list.dependencies.passes;
  }

  get isShrunk(): boolean {
    return !!this.destination?.isShrunk;
  }

  get countsCssPixels(): boolean {
    const surface = this.destination?.surface;
    return !!surface && !surface.hasOwnSize;
  }

  catchUp(frame: Frame): void {
    const { inputs } = this;
    this.destination?.prepare(frame);
    for (let i = 0; i < inputs.length; i++) inputs[i].follow(frame);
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
    frame.setup = undefined;
    if (this.isWaiting(frame)) {
      for (const { store } of this.allOutputs) store.waitingIn = frame.id;
      return;
    }
    const runs = takeRuns(this, frame);
    if (runs || this.destination?.redraw) this.execute(frame, runs);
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
      // The feedback pass around a `run-once` must read what that drew, in its first step.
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
