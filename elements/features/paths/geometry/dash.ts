import { LIMITS, Mistake } from '../../../../src/index.js';
import type { Box } from './clip.js';
import type { Contours } from './contours.js';
import type { Mesh } from './mesh.js';
import type { Style } from './style.js';

function periodOf(pattern: readonly number[]): number {
  let period = 0;
  for (let i = 0; i < pattern.length; i++) period += pattern[i];
  return period;
}

const wrapped = (distance: number, period: number): number =>
  ((distance % period) + period) % period;

/** How far it is from a place along a subpath to where a dash next starts or stops. */
export function toNextDashEnd(pen: Style, along: number): number {
  const pattern = pen.strokeDasharray;
  let left = -wrapped(pen.strokeDashoffset + along, periodOf(pattern));
  for (let part = 0; left < 0; part++) left += pattern[part % pattern.length];
  return left;
}

/** The shares of a segment at which it enters and leaves a box. If it misses, both are 1. */
function crossing(points: Float64Array, at: number, next: number, box: Box): [number, number] {
  let [enters, leaves] = [0, 1];
  for (let axis = 0; axis < 2; axis++) {
    const from = points[at + axis];
    const step = points[next + axis] - from;
    const [a, b] = [(box[axis] - from) / step, (box[axis + 2] - from) / step];
    enters = Math.max(enters, Math.min(a, b));
    leaves = Math.min(leaves, Math.max(a, b));
  }
  return enters <= leaves ? [enters, leaves] : [1, 1];
}

/** Takes back the contour that is being added if it lies to one side of a box. */
function dropIfOutside(out: Contours, box: Box): void {
  const { points, length } = out;
  const start = out.start(out.count);
  for (let side = 0; side < 4; side++) {
    let at = start + (side % 2);
    while (at < length && (side < 2 ? points[at] < box[side] : points[at] > box[side])) at += 2;
    if (at >= length) out.length = start;
  }
}

/**
 * Cuts contours into dashes. The pen's pattern has an even length, and a sum above 0. With a `box`,
 * the dashes outside it are left out, and cost no time.
 */
export function dash(
  contours: Contours,
  pen: Style,
  mesh: Mesh,
  box: Box | undefined,
  out: Contours,
): Contours {
  const { points, trueLengths } = contours;
  const pattern = pen.strokeDasharray;
  const period = periodOf(pattern);
  // A dash of no length still needs a direction for its caps: for a square one, an exact direction.
  const exact = pen.strokeLinecap === 'square' ? pen.strokeWidth * 2 ** -28 : 0;
  const speck = Math.min(period * 1e-6, Math.max(mesh.tolerance / 16, exact));
  const endDash = (closed: boolean) => {
    if (box) dropIfOutside(out, box);
    out.end(closed, speck / 2);
  };
  out.clear();
  for (let contour = 0; contour < contours.count; contour++) {
    const start = contours.start(contour);
    const end = contours.ends[contour];
    const closed = contours.closed[contour];
    let part = 0;
    let left = pattern[0] - wrapped(pen.strokeDashoffset, period);
    while (left < 0 || (!left && pattern[part])) left += pattern[++part % pattern.length];
    const firstPart = part;
    const first = out.count;
    let keptFirst = false;
    if (part % 2 === 0) out.add(points[start], points[start + 1]);

    for (let at = start; at < (closed ? end : end - 2); at += 2) {
      const next = at + 2 < end ? at + 2 : start;
      const dx = points[next] - points[at];
      const dy = points[next + 1] - points[at + 1];
      const length = (trueLengths.size && trueLengths.get(next)) || Math.sqrt(dx * dx + dy * dy);
      const seen = box && left < length ? crossing(points, at, next, box) : undefined;
      for (; left < length; left += pattern[++part % pattern.length]) {
        if (seen && part % 2) {
          // Out of sight, a gap is stretched by whole periods.
          const unseen = (left > seen[1] * length ? length : seen[0] * length) - left;
          if (unseen > period) left += Math.floor(unseen / period) * period;
          if (left >= length) break;
        }
        const t = (left + (pattern[part % pattern.length] || part % 2 ? 0 : speck)) / length;
        out.add(points[at] + dx * t, points[at + 1] + dy * t);
        if (part % 2 === 0) endDash(false);
        if (part === firstPart) keptFirst = out.count > first;
        if (out.count > LIMITS.dashes || left + period === left)
          throw new Mistake(
            'limit',
            `its stroke has more than ${LIMITS.dashes} dashes in view, so it is left out. Lengthen stroke-dasharray.`,
          );
      }
      left -= length;
      if (part % 2 === 0) out.add(points[next], points[next + 1], contours.smooth[next / 2]);
    }

    const wrapsRound = closed && part % 2 === 0;
    if (wrapsRound && keptFirst) {
      // The last dash runs on into the first, with a join between them, and takes its place.
      const from = out.start(first);
      const size = out.ends[first] - from;
      for (let at = from; at < from + size; at += 2)
        out.add(out.points[at], out.points[at + 1], out.smooth[at / 2]);
      out.points.copyWithin(from, from + size, out.length);
      out.smooth.copyWithin(from / 2, (from + size) / 2, out.length / 2);
      out.length -= size;
      out.count--;
      for (let i = first; i < out.count; i++) out.ends[i] = out.ends[i + 1] - size;
    }
    endDash(wrapsRound && part === firstPart);
  }
  return out;
}
