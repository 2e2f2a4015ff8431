import type { TypedArray } from '../values/number-lists.js';
import type { GpuBuffer } from './buffer.js';

/** One more upload call costs about as much as sending this many unchanged bytes along. */
const BYTES_PER_CALL = 4096;
/** Ranges are sorted as single numbers, with the start in the high part. */
const SPAN = 2 ** 22;

/** The parts of an array that GL has not seen yet, in numbers or in texels. */
export class DirtyRanges {
  private ranges = new Float64Array(0);
  private count = 0;
  /** The last range, which the next one often continues. */
  private lastStart = 0;
  private lastEnd = 0;
  private isSorted = true;
  private all = true;

  get isEmpty(): boolean {
    return !this.all && !this.count;
  }

  addAll(): void {
    this.all = true;
  }

  add(start: number, end: number): void {
    if (this.all || start >= end) return;
    // Past this the list itself would cost more than the upload.
    if (this.count >= SPAN) return this.addAll();
    if (this.count && start < this.lastStart) this.isSorted = false;
    else if (this.count && start <= this.lastEnd) {
      start = this.lastStart;
      end = Math.max(end, this.lastEnd);
      this.count--;
    }
    this.lastEnd = end;
    for (; start < end; start += SPAN - 1) {
      this.lastStart = start;
      if (this.count === this.ranges.length) {
        const ranges = new Float64Array(this.count * 2 + 4);
        ranges.set(this.ranges);
        this.ranges = ranges;
      }
      this.ranges[this.count++] = start * SPAN + Math.min(end - start, SPAN - 1);
    }
  }

  /** @internal Marks where `next` differs from `previous`, and says whether it does anywhere. */
  addDifferences(
    previous: ArrayLike<number>,
    previousLength: number,
    next: ArrayLike<number>,
  ): boolean {
    const shared = Math.min(previousLength, next.length);
    let differs = previousLength !== next.length;
    for (let i = 0; i < shared; i++) {
      if (previous[i] === next[i]) continue;
      const start = i;
      while (i < shared && previous[i] !== next[i]) i++;
      this.add(start, i);
      differs = true;
    }
    this.add(shared, next.length);
    return differs;
  }

  /** Uploads the ranges. `exact` keeps to them, for buffers whose other contents only GL knows. */
  flush(buffer: Pick<GpuBuffer, 'upload'>, data: TypedArray, length: number, exact = false): void {
    if (this.all) buffer.upload(data, 0, length);
    else {
      const { ranges, count } = this;
      if (!this.isSorted) ranges.subarray(0, count).sort();
      const gap = exact ? 0 : BYTES_PER_CALL / data.BYTES_PER_ELEMENT;
      for (let i = 0; i < count;) {
        const start = Math.floor(ranges[i] / SPAN);
        let end = start;
        for (
          let next = start;
          i < count && next <= end + gap;
          next = Math.floor(ranges[++i] / SPAN)
        ) {
          end = Math.max(end, next + (ranges[i] - next * SPAN));
        }
        buffer.upload(data, start, Math.min(end, length));
      }
    }
    this.all = false;
    this.isSorted = true;
    this.count = 0;
  }
}
