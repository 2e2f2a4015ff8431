/**
 * When a pass runs. Every `…At` is a tick, so of two the greater happened later. The first rule that
 * fits a pass decides:
 *
 * 1. It is fresh: it has not run since the scene, or a store that it writes, was reset. It runs once,
 *    and counts its runs from 0. A `once` pass is also fresh when a pass inside it is, and in the
 *    first round of the first run of the pass around it.
 * 2. A trace has asked for its last run again. It runs once, under the same count.
 * 3. It is a `loop`. It runs as often as the clock owes it, and for nothing else.
 * 4. It is `once`. It runs only if a command was broken in its last run, and has been edited since.
 * 5. It reads feedback and is inside another pass. It runs whenever that one does.
 * 6. It runs if it is stale: its commands or what they read have changed, something else has written
 *    over its result, or a pass inside it has to run. Changes to feedback do not count.
 */
import { STEP } from '../scene/inputs.js';
import type { Changeable } from '../scene/ticks.js';
import { LIMITS } from '../values/limits.js';
import { Run } from './frame.js';

/** The attributes that decide when a pass runs, and what it starts from. */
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

/** What the rules need to know of a pass. */
export interface TimedPass {
  readonly timing: Timing;
  readonly history: History;
  /** When its commands last became different ones. */
  readonly compiledAt: number;
  readonly reads: readonly Changeable[];
  /** `reads` need no second look until something in the scene changes after this. */
  unchangedAt: number;
  readonly inputs: readonly { writtenAt: number; writtenByGpu: boolean }[];
  /** The inputs that it reads as an earlier run left them. */
  readonly feedback: ReadonlySet<object>;
  readonly ownOutputs: readonly {
    writtenAt: number;
    clearedAt: number;
    store: { resetAt: number };
  }[];
  readonly nested: readonly TimedPass[];
  /** Whether what it writes depends on more than the present markup. */
  readonly keepsHistory: boolean;
  /** Its targets are smaller than they were, and their detail is kept aside. */
  readonly isShrunk: boolean;
  /** Its targets stand for the canvas, and have no size of their own. */
  readonly countsCssPixels: boolean;
  /** Resizes the stores that follow the canvas, which counts as a change to them. */
  catchUp(moment: Moment): void;
}

/** What the rules need to know of a frame. */
export interface Moment {
  /** How many passes are running around this one, and the run of the innermost or of the canvas. */
  readonly depth: number;
  readonly run: Run;
  readonly scene: {
    readonly resetAt: number;
    readonly latestChange: number;
    readonly clock: { frame: number; elapsed: number; stepped: boolean };
    readonly view: Changeable & { size: string };
  };
}

/** Frame times add up with rounding errors, which must not put a run off by a frame. */
const ROUNDING = 1e-6;

/** How many times a pass is to run now. Its history then counts the clock's time as spent. */
export function takeRuns(pass: TimedPass, moment: Moment): number {
  const { history, timing } = pass;
  const {
    run: outer,
    depth,
    scene: { clock },
  } = moment;
  // This comes first, since a resize that it brings about may make the pass fresh.
  const stale = isStale(pass, moment, pass.feedback);
  const restarts = timing.once && depth > 0 && outer.count === 0 && outer.iteration === 0;
  const fresh = restarts || isFresh(pass, moment);
  let runs = 1;
  if (fresh) history.count = history.credit = 0;
  else if (history.repeatsLast) history.count--;
  else if (timing.loop) {
    const owed = runsOwed(pass, moment);
    runs = Math.min(Math.floor(owed), LIMITS.runsPerFrame);
    if (owed > 0 && timing.rate && !clock.stepped)
      history.credit = owed - ROUNDING - Math.floor(owed);
  } else runs = Number(stale || (!timing.once && depth > 0 && pass.feedback.size > 0));

  history.repeatsLast = false;
  history.isHeld = !!(timing.loop || timing.once) || outer.isHeld;
  history.clockFrame = clock.frame;
  history.clockElapsed = clock.elapsed;
  history.delta = timing.loop && fresh ? STEP : outer.delta;
  if (timing.loop && timing.rate) history.delta = 1 / timing.rate;
  return runs;
}

function isFresh(pass: TimedPass, moment: Moment): boolean {
  const {
    history: { ranAt },
    ownOutputs,
    nested,
  } = pass;
  if (ranAt <= moment.scene.resetAt) return true;
  for (let i = 0; i < ownOutputs.length; i++) if (ownOutputs[i].store.resetAt > ranAt) return true;
  if (pass.timing.once)
    for (let i = 0; i < nested.length; i++) if (isFresh(nested[i], moment)) return true;
  return false;
}

/** The runs that the clock owes a loop, with any part of one. */
function runsOwed({ history, timing: { rate } }: TimedPass, { scene: { clock } }: Moment): number {
  if (clock.frame === history.clockFrame) return 0;
  if (!rate || clock.stepped) return 1;
  return history.credit + (clock.elapsed - history.clockElapsed) * rate + ROUNDING;
}

/** `outerFeedback` is that of the pass that is asking: this one, or one around it. */
function isStale(pass: TimedPass, moment: Moment, outerFeedback: ReadonlySet<object>): boolean {
  const { history, timing, inputs, ownOutputs, nested } = pass;
  const { ranAt } = history;
  pass.catchUp(moment);
  if (isFresh(pass, moment)) return true;
  if (timing.loop) return runsOwed(pass, moment) >= 1;
  // Compiling and uploading the same things for another device is no change.
  const builtAt = Math.max(ranAt, history.rebuiltAt);
  const isEdited = pass.compiledAt > builtAt;
  if (timing.once) return history.incomplete && isEdited;
  if (isEdited || readsChanged(pass, moment) || history.lagsInput) return true;
  // A resize only stretches the result of a held pass, and a page zoom changes what a CSS pixel is.
  const isResized = !pass.keepsHistory && moment.scene.view.changedAt > ranAt;
  if (isResized && (history.isHeld || pass.countsCssPixels)) return true;
  for (let i = 0; i < inputs.length; i++) {
    const input = inputs[i];
    const isNew = input.writtenAt > (input.writtenByGpu ? ranAt : builtAt);
    if (isNew && !pass.feedback.has(input) && !outerFeedback.has(input)) return true;
  }
  // With `preserve` it adds to what others have drawn, so only a clear undoes its work.
  for (let i = 0; i < ownOutputs.length; i++)
    if ((timing.preserve ? ownOutputs[i].clearedAt : ownOutputs[i].writtenAt) > ranAt) return true;
  for (let i = 0; i < nested.length; i++)
    if (isStale(nested[i], moment, outerFeedback)) return true;
  return false;
}

function readsChanged(pass: TimedPass, { scene }: Moment): boolean {
  const { reads, history } = pass;
  const { latestChange, view } = scene;
  if (latestChange <= pass.unchangedAt) return false;
  // A pass with history must not draw over it again because the layout shrank for a moment.
  const ignoresView = pass.keepsHistory && (pass.isShrunk || history.viewSize === view.size);
  for (let i = 0; i < reads.length; i++)
    if (reads[i].changedAt > history.ranAt && !(ignoresView && reads[i] === view)) return true;
  pass.unchangedAt = latestChange;
  return false;
}
