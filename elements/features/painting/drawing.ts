import { type Color, RecordTable, type SceneNode, tick } from '../../../src/index.js';

/** A sample takes two texels: its place, radius and age in the stroke, then its colour. */
const TEXELS = 2;
const SAMPLE = TEXELS * 4;
/** Room for the first strokes, so that they need no new texture. */
const FIRST_SAMPLES = 512;

/** A stroke or a clearing, and the sample that comes after it. */
export interface Action {
  kind: 'paint' | 'erase' | 'clear';
  end: number;
  /** The size that a script's stroke was measured against, if the true one was not known yet. */
  guessedSize?: readonly number[];
}

/** All that was ever drawn, kept here and in a texture. The picture can be made again from it. */
export class Drawing {
  readonly samples: RecordTable;
  readonly actions: Action[] = [];
  private undone: Action[] = [];
  private sent = 0;

  constructor(private readonly node: SceneNode) {
    this.samples = new RecordTable(node, 'rgba32f');
    this.samples.grow(FIRST_SAMPLES * TEXELS);
  }

  private get log(): Float32Array {
    return this.samples.data as Float32Array;
  }

  get length(): number {
    return this.startOf(this.actions.length);
  }

  /** The first action after the last clearing. */
  get firstShown(): number {
    let count = this.actions.length;
    while (count && this.actions[count - 1].kind !== 'clear') count--;
    return count;
  }

  startOf(action: number): number {
    return action ? this.actions[action - 1].end : 0;
  }

  begin(kind: Action['kind'], guessedSize?: readonly number[]): void {
    this.undone = [];
    this.actions.push({ kind, end: (this.sent = this.length), guessedSize });
  }

  /** Extends the last stroke. Lengths are shares of the surface, the radius of its width; y is up. */
  add(x: number, y: number, radius: number, color: Color): void {
    const { actions, length } = this;
    this.samples.grow((length + 1) * TEXELS);
    const age = Math.min(length - this.startOf(actions.length - 1), 2);
    this.log.set([x, y, radius, age, ...color], length * SAMPLE);
    actions.at(-1)!.end++;
  }

  /** Hands the texture the new samples. */
  send(): void {
    const { sent, length } = this;
    if (sent < length) this.upload(sent, length);
    this.sent = length;
  }

  private upload(start: number, end: number): void {
    this.samples.touch(start * TEXELS, end * TEXELS);
    this.samples.writtenAt = tick();
    this.node.scene?.markChanged();
  }

  /** Takes the last action back or, with `again`, brings it back. False if there is none. */
  undo(again: boolean): boolean {
    const action = (again ? this.undone : this.actions).pop();
    if (action) (again ? this.actions : this.undone).push(action);
    this.sent = this.length;
    return !!action;
  }

  /** Forgets all that a clearing has hidden, which can then no longer be undone. */
  dropCleared(): void {
    const { actions } = this;
    const count = this.firstShown;
    const start = this.startOf(count);
    this.log.copyWithin(0, start * SAMPLE, this.length * SAMPLE);
    this.undone = [];
    actions.splice(0, count);
    for (const action of actions) action.end -= start;
    this.resend();
  }

  /** Moves the strokes that guessed the size to where they belong in the true one. False if none moved. */
  correctGuesses(width: number, height: number): boolean {
    const { log } = this;
    let start = 0;
    let moved = false;
    for (const action of [...this.actions, ...[...this.undone].reverse()]) {
      const [guessedWidth, guessedHeight] = action.guessedSize ?? [width, height];
      const isWrong = guessedWidth !== width || guessedHeight !== height;
      for (let at = start * SAMPLE; isWrong && at < action.end * SAMPLE; at += SAMPLE) {
        log[at] *= guessedWidth / width;
        log[at + 1] = 1 - ((1 - log[at + 1]) * guessedHeight) / height;
        log[at + 2] *= guessedWidth / width;
      }
      moved ||= isWrong;
      action.guessedSize = undefined;
      start = action.end;
    }
    if (moved) this.resend();
    return moved;
  }

  private resend(): void {
    // What was undone may have moved too.
    this.upload(0, this.undone[0]?.end ?? this.length);
    this.sent = this.length;
  }

  forget(): void {
    this.actions.length = this.undone.length = this.sent = 0;
  }
}
