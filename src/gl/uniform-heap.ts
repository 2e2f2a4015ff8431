import type { GlslType, UniformShape } from '../values/glsl-types.js';

/**
 * Every uniform value on the page, side by side in the form that GL takes. A slot is an offset; the
 * word before it is a stamp that changes whenever the slot does. Commands hold offsets, so replaying
 * them reads one compact array instead of chasing an object for each value.
 */
class UniformHeap {
  floats = new Float32Array(4096);
  ints = new Int32Array(this.floats.buffer);
  uints = new Uint32Array(this.floats.buffer);
  private end = 0;
  private stamp = 0;
  private readonly freed = new Map<number, number[]>();

  /** A slot of zeros. */
  allocate(length: number): number {
    let slot = this.freed.get(length)?.pop();
    if (slot === undefined) {
      slot = this.end + 1;
      this.end = slot + length;
      if (this.end > this.ints.length) this.grow();
    }
    this.ints.fill(0, slot, slot + length);
    this.restamp(slot);
    return slot;
  }

  free(slot: number, length: number): void {
    const slots = this.freed.get(length);
    if (slots) slots.push(slot);
    else this.freed.set(length, [slot]);
  }

  /** Writes numbers from `start` on, filled up with zeros, and says whether anything changed. */
  write(
    slot: number,
    { type, count }: UniformShape,
    numbers: ArrayLike<number>,
    start = 0,
  ): boolean {
    const length = type.size * count;
    const given = numbers.length - start;
    const { floats, ints } = this;
    let changed = false;
    for (let i = 0; i < length; i++) {
      const number = i < given ? numbers[start + i] : 0;
      const before = ints[slot + i];
      if (type.base === 'float') floats[slot + i] = number;
      else ints[slot + i] = type.base === 'bool' ? Number(number !== 0) : number;
      if (ints[slot + i] !== before) changed = true;
    }
    if (changed) this.restamp(slot);
    return changed;
  }

  /** @internal As `write`, for the commonest value: a list of just as many floats. Undefined if it is not one. */
  writeFloats(slot: number, length: number, list: readonly unknown[]): boolean | undefined {
    if (list.length !== length) return undefined;
    const { floats } = this;
    let changed = false;
    for (let i = 0; i < length; i++) {
      const number = list[i];
      if (typeof number !== 'number' || number - number !== 0) return void this.restamp(slot);
      if (floats[slot + i] !== Math.fround(number)) changed = true;
      floats[slot + i] = number;
    }
    if (changed) this.restamp(slot);
    return changed;
  }

  /** @internal */
  viewOf({ base }: GlslType): Float32Array | Int32Array | Uint32Array {
    return base === 'float' ? this.floats : base === 'uint' ? this.uints : this.ints;
  }

  /** @internal */
  restamp(slot: number): void {
    this.ints[slot - 1] = this.stamp = (this.stamp + 1) & 0x3fffffff;
  }

  private grow(): void {
    const ints = new Int32Array(this.end * 2);
    ints.set(this.ints);
    this.ints = ints;
    this.floats = new Float32Array(ints.buffer);
    this.uints = new Uint32Array(ints.buffer);
  }
}

/** The one array that holds the value of every uniform, by slot. */
export const heap = new UniformHeap();
