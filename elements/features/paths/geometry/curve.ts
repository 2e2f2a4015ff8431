/**
 * The four control points of a cubic curve, x and y in turn, and then an angle. With an angle other
 * than 0, it stands for the arc of an ellipse that has its ends and their tangents.
 */
export type Curve = readonly number[];

/** The length of the handles of a cubic that follows the unit circle through an angle. */
export const arcHandle = (angle: number): number => (4 / 3) * Math.tan(angle / 4);

/** The two halves. Those of an arc lie 64 times closer to the true ellipse than the whole did. */
export function halves([x0, y0, x1, y1, x2, y2, x3, y3, angle]: Curve): [Curve, Curve] {
  const [ax, ay, bx, by] = [x1 - x0, y1 - y0, x3 - x2, y3 - y2];
  const x = (x0 + x3) / 2 + (3 / 8) * (ax - bx);
  const y = (y0 + y3) / 2 + (3 / 8) * (ay - by);
  const handle = arcHandle(angle / 2);
  const outer = angle ? handle / arcHandle(angle) : 0.5;
  const inner = handle / (2 * Math.sin(angle / 2));
  const dx = angle ? (x3 - x0) * inner : (x3 - x0 + x2 - x1) / 8;
  const dy = angle ? (y3 - y0) * inner : (y3 - y0 + y2 - y1) / 8;
  return [
    [x0, y0, x0 + ax * outer, y0 + ay * outer, x - dx, y - dy, x, y, angle / 2],
    [x, y, x + dx, y + dy, x3 - bx * outer, y3 - by * outer, x3, y3, angle / 2],
  ];
}

/** Between the control points at two places. */
export const apart = (curve: Curve, a: number, b: number): number =>
  Math.sqrt((curve[a] - curve[b]) ** 2 + (curve[a + 1] - curve[b + 1]) ** 2);

export const polygonLength = (curve: Curve): number =>
  apart(curve, 0, 2) + apart(curve, 2, 4) + apart(curve, 4, 6);

/** From a point to the straight line between the curve's ends. */
export function distanceToChord(curve: Curve, x: number, y: number): number {
  const [dx, dy] = [curve[6] - curve[0], curve[7] - curve[1]];
  x -= curve[0];
  y -= curve[1];
  const t = Math.min(Math.max((x * dx + y * dy) / (dx * dx + dy * dy) || 0, 0), 1);
  return Math.sqrt((x - t * dx) ** 2 + (y - t * dy) ** 2);
}

/** Below this, differences between its numbers are rounding errors. */
export const roundingOf = (curve: Curve): number =>
  2 ** -50 * (Math.abs(curve[0]) + Math.abs(curve[1]) + Math.abs(curve[6]) + Math.abs(curve[7]));

/** The mean of chord and control polygon (Gravesen). Halving makes its error 16 times smaller. */
const roughLength = (curve: Curve): number => (apart(curve, 0, 6) + polygonLength(curve)) / 2;

/** The length along the curve, to well within `tolerance`. */
export function curveLength(curve: Curve, tolerance: number, rough = roughLength(curve)): number {
  const [first, second] = halves(curve);
  const [a, b] = [roughLength(first), roughLength(second)];
  const gain = a + b - rough;
  return Math.abs(gain) > Math.max(tolerance, 4 * roundingOf(curve), rough * 2 ** -48)
    ? curveLength(first, tolerance, a) + curveLength(second, tolerance, b)
    : a + b + gain / 15;
}
