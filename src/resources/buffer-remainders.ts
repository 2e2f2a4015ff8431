/** The types that can be given more digits than reach a shader's float. */
export const ROUNDED_TYPES = new Set(['float', 'int', 'unsigned-int']);

/** From here on, floats are a thousandth or more apart, and a page may well come to see that. */
const FAR = 2 ** 13;

/**
 * What each number of a buffer lost when it was rounded to a float. A float and its remainder
 * together hold 14 digits. There is no array until some remainder is worth keeping.
 */
export class Remainders {
  data = new Float32Array(0);
  /** Some number that was noted is far from 0. */
  isFar = false;
  /** The numbers that have changed since these were last reset. */
  start = Infinity;
  end = 0;

  /**
   * Notes the remainders of `numbers`, which now lie in `stored` from `offset` on. Unless `keepsNear`,
   * it takes a far number to start the array. Returns whether any remainder has changed.
   */
  note(
    numbers: ArrayLike<number>,
    stored: ArrayLike<number>,
    offset: number,
    keepsNear: boolean,
  ): boolean {
    let { data } = this;
    if (data.length) data = this.reserve(stored.length);
    else if (numbers instanceof Float32Array) return false;
    let changed = false;
    for (let i = 0, at = offset; i < numbers.length; i++, at++) {
      const rounded = Math.fround(numbers[i]);
      // An author's array may have changed since it was read, and a missing number has no remainder.
      const remainder =
        Math.fround(stored[at]) - rounded === 0 ? Math.fround(numbers[i] - rounded) : 0;
      if (remainder === (data.length ? data[at] : 0)) continue;
      this.isFar ||= Math.abs(rounded) >= FAR;
      if (!data.length) {
        if (!keepsNear && !this.isFar) continue;
        data = this.reserve(stored.length);
      }
      data[at] = remainder;
      this.start = Math.min(this.start, at);
      this.end = Math.max(this.end, at + 1);
      changed = true;
    }
    return changed;
  }

  private reserve(length: number): Float32Array<ArrayBuffer> {
    const { data } = this;
    if (length > data.length) (this.data = new Float32Array(length)).set(data);
    return this.data;
  }
}
