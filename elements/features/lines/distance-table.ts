import { RecordTable } from '../../../src/index.js';
import type { LinePoints } from './line-points.js';
import { NO_SEGMENT, type SegmentTable } from './segment-table.js';

/** Further than any arrowhead reaches, in device pixels. */
const FAR = 1e6;

const from = new Float64Array(4);
const to = new Float64Array(4);

function project(out: Float64Array, m: Float64Array, points: LinePoints, vertex: number): void {
  const x = points.coordinate(vertex, 0);
  const y = points.coordinate(vertex, 1);
  const z = points.coordinate(vertex, 2);
  for (let k = 0; k < 4; k++) out[k] = m[k] * x + m[4 + k] * y + m[8 + k] * z + m[12 + k];
}

/** The length on the screen of what lies beyond the near plane, of the segment between `from` and `to`. */
function lengthOnScreen(half: Float64Array): number {
  const a = from[2] + from[3];
  const b = to[2] + to[3];
  if (a < 0 && b < 0) return 0;
  if (a < 0 || b < 0) {
    const cut = a < 0 ? from : to;
    for (let k = 0; k < 4; k++) cut[k] = from[k] + ((to[k] - from[k]) * a) / (a - b);
  }
  const x = (to[0] / to[3] - from[0] / from[3]) * half[0];
  const y = (to[1] / to[3] - from[1] / from[3]) * half[1];
  return Math.sqrt(x * x + y * y) || 0;
}

/**
 * What dashes and arrowheads need to run on over joins. A texel for each segment holds, in device pixels,
 * how much of its line comes before it, how much after, and where in the dash pattern it starts.
 */
export class DistanceTable extends RecordTable {
  constructor() {
    super(undefined, 'rgba32f');
    this.contents.smooth = false;
  }

  measure(
    segments: SegmentTable,
    points: LinePoints,
    toClip: Float64Array,
    half: Float64Array,
    period: number,
  ): void {
    const { count, data: records } = segments;
    this.grow(count);
    const { data } = this;
    let distance = 0;
    for (let i = 0, at = 0; i < count; i++, at += 4) {
      let length = FAR;
      if (points.areKnown) {
        project(from, toClip, points, records[at]);
        project(to, toClip, points, records[at + 1]);
        length = lengthOnScreen(half);
      }
      if (records[at + 2] !== i - 1) distance = 0;
      data[at] = distance;
      data[at + 2] = points.areKnown ? distance % period : 0;
      data[at + 3] = length;
      distance += length;
    }
    // Summed from the end, since the difference of two long distances would lose the short ones.
    for (let i = count - 1, at = 4 * i; i >= 0; i--, at -= 4) {
      const after = records[at + 3];
      if (after !== i + 1) distance = after === NO_SEGMENT ? 0 : FAR;
      data[at + 1] = distance;
      distance += data[at + 3];
    }
    this.touch(0, count);
  }
}
