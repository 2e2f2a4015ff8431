import { RecordTable } from '../../../src/index.js';

/** In place of the segment before or after, at the end of a line. */
export const NO_SEGMENT = 0xffffffff;

/**
 * A texel for each segment: its two vertices, and the segments before and after it. A line's segments
 * lie in order. When it is filled again, only those that differ are uploaded.
 */
export class SegmentTable extends RecordTable {
  count = 0;

  constructor() {
    super(undefined, 'rgba32ui');
  }

  add(from: number, to: number, before = NO_SEGMENT, after = NO_SEGMENT): void {
    const segment = this.count++;
    this.grow(this.count);
    const { data } = this;
    const at = 4 * segment;
    if (
      data[at] === from &&
      data[at + 1] === to &&
      data[at + 2] === before &&
      data[at + 3] === after
    )
      return;
    data[at] = from;
    data[at + 1] = to;
    data[at + 2] = before;
    data[at + 3] = after;
    this.touch(segment, segment + 1);
  }

  /** Adds a line through these vertices. */
  addLine(vertices: readonly number[], isClosed: boolean): void {
    const segments = isClosed ? vertices.length : vertices.length - 1;
    const first = this.count;
    const last = first + segments - 1;
    for (let i = 0, at = first; i < segments; i++, at++) {
      this.add(
        vertices[i],
        vertices[(i + 1) % vertices.length],
        at > first ? at - 1 : isClosed ? last : NO_SEGMENT,
        at < last ? at + 1 : isClosed ? first : NO_SEGMENT,
      );
    }
  }
}
