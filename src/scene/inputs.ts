import type { Dependencies } from '../compile/dependencies.js';
import type { Run } from '../render/frame.js';
import { type Changeable, tick } from './ticks.js';

export const STEP = 1 / 60;
/** How long a squeeze of the layout may last and cost a simulation nothing. */
const SQUEEZE_MILLISECONDS = 1000;

/** Something outside the markup that commands may read, such as the pointer. A scene's `inputs` holds them. */
export interface SceneInput extends Changeable {
  /** It and its parts, which change no later than it does. The canvas draws when one that it reads changes. */
  readonly signals: readonly Changeable[];
  /** The scene has new commands, which depend on these. */
  assembled?(dependencySets: readonly Dependencies[]): void;
  /** Called before a pass's first run, and after each run of a pass or of the canvas. */
  noteRun?(run: Run): void;
  afterFrame?(): void;
  /** The scene's history starts again. */
  reset?(): void;
}

export class Clock implements Changeable {
  changedAt = 0;
  time = 0;
  delta = 0;
  speed = 1;
  /** How many times it has advanced, and how far in all, back or forth. Setting `time` changes neither. */
  frame = 0;
  elapsed = 0;
  /** The last advance was a `step()`, which runs each loop once whatever its rate. */
  stepped = false;
  /** Until this `performance.now()`, frames do not advance it. */
  private restsUntil = 0;

  /** @internal */
  get isResting(): boolean {
    return this.restsUntil > 0 && performance.now() < this.restsUntil;
  }

  /** @internal A simulation that ran at under half its size would lose its detail for good. */
  restIfSqueezed(shrinkage: number): void {
    this.restsUntil = shrinkage > 2 ? performance.now() + SQUEEZE_MILLISECONDS : 0;
  }

  advance(delta: number, stepped = false): void {
    this.time += this.delta = delta * this.speed;
    this.elapsed += Math.abs(this.delta);
    this.frame++;
    this.stepped = stepped;
    this.changedAt = tick();
  }

  set(time: number): void {
    if (time === this.time) return;
    this.time = time;
    this.changedAt = tick();
  }

  reset(): void {
    this.time = this.delta = this.frame = this.elapsed = 0;
    this.changedAt = tick();
  }
}

/** The size of the canvas. */
export class View implements Changeable {
  changedAt = 0;
  /** In the drawing buffer's pixels. */
  width = 0;
  height = 0;
  cssWidth = 0;
  cssHeight = 0;
  pixelRatio = 1;
  /** All of the above as text, to compare. */
  size = '';
  /** Its box has no area just now, so it keeps the size that it had. */
  isCollapsed = false;
  /** What the device allows a side, and the pixel ratio that the browser granted at this CSS size. */
  longestSide = Infinity;
  /** @internal */
  grantedRatio = Infinity;

  resize(
    cssWidth: number,
    cssHeight: number,
    pixelRatio: number,
    width = Math.max(1, Math.round(cssWidth * pixelRatio)),
    height = Math.max(1, Math.round(cssHeight * pixelRatio)),
  ): void {
    if (
      cssWidth === this.cssWidth &&
      cssHeight === this.cssHeight &&
      pixelRatio === this.pixelRatio &&
      width === this.width &&
      height === this.height
    )
      return;
    Object.assign(this, { cssWidth, cssHeight, pixelRatio, width, height, changedAt: tick() });
    this.size = [cssWidth, cssHeight, pixelRatio, width, height].join();
  }
}
