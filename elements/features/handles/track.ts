import { distance, moved, type Point } from './points.js';

interface Segment {
  from: Point;
  to: Point;
  /** How far along the whole path it starts. */
  start: number;
  length: number;
}

/** A path as straight pieces, on which a place is a share of the whole length. */
export class Track {
  readonly length: number = 0;
  readonly isLoop: boolean;
  private readonly segments: Segment[] = [];

  /** Each polyline is a subpath. */
  constructor(polylines: Point[][]) {
    for (const points of polylines) {
      for (let i = 1; i < points.length; i++) {
        const [from, to] = [points[i - 1], points[i]];
        const length = distance(from, to);
        if (length) this.segments.push({ from, to, start: this.length, length });
        this.length += length;
      }
    }
    this.isLoop =
      this.length > 0 &&
      distance(this.segments[0].from, this.segments.at(-1)!.to) < this.length * 1e-9;
  }

  private segmentAt(share: number): Segment {
    const { segments } = this;
    let [low, high] = [0, segments.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (segments[middle].start <= share * this.length) low = middle;
      else high = middle - 1;
    }
    return segments[low];
  }

  pointAt(share: number): Point {
    const { from, to, start } = this.segmentAt(share);
    return share < 1 ? moved(from, this.directionAt(share), share * this.length - start) : to;
  }

  directionAt(share: number): Point {
    const { from, to, length } = this.segmentAt(share);
    return moved(to, from, -1).map((each) => each / length);
  }

  /** The share that is nearest to a point. `rates` are the pixels for a unit of x and of y, to measure in. */
  nearest([x, y]: Point, rates?: Point[]): number {
    const [a, b, c, d] = rates?.flat() ?? [1, 0, 0, 1];
    let [least, found] = [Infinity, 0];
    for (const { from, to, start, length } of this.segments) {
      const px = a * (x - from[0]) + c * (y - from[1]);
      const py = b * (x - from[0]) + d * (y - from[1]);
      const dx = a * (to[0] - from[0]) + c * (to[1] - from[1]);
      const dy = b * (to[0] - from[0]) + d * (to[1] - from[1]);
      const t = Math.min(Math.max((px * dx + py * dy) / (dx * dx + dy * dy), 0), 1);
      const squared = (px - t * dx) ** 2 + (py - t * dy) ** 2;
      if (squared >= least || Number.isNaN(squared)) continue;
      least = squared;
      found = start + t * length;
    }
    return found / this.length;
  }
}
