/** The array if it has room for `length` numbers, and otherwise a copy that is twice as long at least. */
export function grown<T extends Float32Array | Float64Array | Uint32Array>(
  array: T,
  length: number,
): T {
  if (length <= array.length) return array;
  const larger = new (array.constructor as new (length: number) => T)(
    Math.max(length, array.length * 2),
  );
  larger.set(array);
  return larger;
}

/** Polylines, one after another, in storage that is used again and again. */
export class Contours {
  /** x and y in turn. Places in it count numbers, not points. */
  points = new Float64Array(256);
  /** For each point, whether it lies within a curve, where a stroke turns smoothly whatever its join. */
  readonly smooth: boolean[] = [];
  length = 0;
  count = 0;
  readonly ends: number[] = [];
  readonly closed: boolean[] = [];
  /** By the place of its end, the length of the curve that a segment stands for, where dashes need it. */
  readonly trueLengths = new Map<number, number>();

  clear(): this {
    if (this.trueLengths.size) this.trueLengths.clear();
    this.length = this.count = 0;
    return this;
  }

  start(contour: number): number {
    return contour ? this.ends[contour - 1] : 0;
  }

  add(x: number, y: number, smooth = false): void {
    this.smooth[this.length / 2] = smooth;
    if (this.length === this.points.length) this.points = grown(this.points, this.length + 2);
    this.points[this.length++] = x;
    this.points[this.length++] = y;
  }

  /**
   * Ends the present contour, dropping points within `least` of the one before: they cannot be seen,
   * and a segment of no length has no direction.
   */
  end(closed: boolean, least: number): void {
    const { points, smooth, length } = this;
    const start = this.start(this.count);
    if (length === start) return;
    let last = start;
    for (let at = start + 2; at < length; at += 2) {
      // The end of an open line says where its cap points, however near it is.
      const near = !closed && at === length - 2 && last === start ? 0 : least;
      if (
        Math.abs(points[at] - points[last]) + Math.abs(points[at + 1] - points[last + 1]) <=
        near
      ) {
        smooth[last / 2] &&= smooth[at / 2];
        continue;
      }
      points[(last += 2)] = points[at];
      points[last + 1] = points[at + 1];
      smooth[last / 2] = smooth[at / 2];
    }
    while (
      closed &&
      last > start &&
      Math.abs(points[start] - points[last]) + Math.abs(points[start + 1] - points[last + 1]) <=
        least
    )
      last -= 2;
    this.closed[this.count] = closed;
    this.ends[this.count++] = this.length = last + 2;
  }
}
