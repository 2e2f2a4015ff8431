import type { Run } from '../../../src/render/frame.js';

/** A loop that is paused, or far behind, gets no more clicks than this. */
const MOST_MISSED_PRESSES = 32;

interface Place {
  x: number;
  y: number;
  changedAt: number;
}

/** What Shadertoy reports: the last place while pressed, and where that press began. */
export interface Drag extends Place {
  startX: number;
  startY: number;
  startedAt: number;
}

/** What a pass, or the canvas, saw of the pointer in its last run, and what it has missed since. */
export class PointerMemory implements Place {
  x = 0;
  y = 0;
  changedAt = 0;
  /** The presses that began and ended between two runs. Each run is shown the oldest. */
  readonly missedPresses: Drag[] = [];

  constructor(
    private readonly run: Run,
    pointer: Place,
  ) {
    this.note(pointer);
  }

  /** Called as a press ends. */
  keepIfMissed(drag: Drag): void {
    if (drag.startedAt <= this.changedAt) return;
    if (this.missedPresses.push({ ...drag }) > MOST_MISSED_PRESSES) this.missedPresses.shift();
  }

  /** Called before the first run, and after each. */
  note(pointer: Place): void {
    if (!this.run.count) this.missedPresses.length = 0;
    const missed = this.missedPresses.shift();
    const seen = missed ?? pointer;
    this.x = seen.x;
    this.y = seen.y;
    this.changedAt = seen.changedAt;
    this.run.lagsInput = !!missed;
  }
}
