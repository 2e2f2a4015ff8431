import { type Curve, distanceToChord, halves } from './curve.js';
import { ARC, ARC_NUMBERS, CLOSE, COORDINATES, LINE, MOVE, type Outline } from './outline.js';

/** How far the lines may stray, as a share of the outline's size. */
const TOLERANCE = 1e-6;
const MOST_HALVINGS = 10;

/** Each subpath as a list of points that follows it closely, whatever the view. */
export function polylinesOf(outline: Outline): number[][][] {
  const { numbers, arcs, left, top, right, bottom } = outline;
  const tolerance = TOLERANCE * Math.hypot(right - left, bottom - top);
  const polylines: number[][][] = [];
  let points: number[][] = [];
  function follow(curve: Curve, depth: number): void {
    const strays = (i: number) => distanceToChord(curve, curve[i], curve[i + 1]) > tolerance;
    if (depth < MOST_HALVINGS && (strays(2) || strays(4)))
      for (const half of halves(curve)) follow(half, depth + 1);
    else points.push(curve.slice(6, 8));
  }
  for (let at = 0, arc = 0; at < outline.length; at += 1 + COORDINATES[numbers[at]]) {
    const verb = numbers[at];
    const given = numbers.slice(at + 1, at + 1 + COORDINATES[verb]);
    if (verb === MOVE) polylines.push((points = [given]));
    else if (verb === LINE) points.push(given);
    else if (verb === CLOSE) points.push(points[0]);
    else follow([...points.at(-1)!, ...given, verb === ARC ? arcs[arc++ * ARC_NUMBERS] : 0], 0);
  }
  return polylines;
}
