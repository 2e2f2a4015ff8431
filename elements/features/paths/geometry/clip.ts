import { Contours } from './contours.js';
import type { Mesh } from './mesh.js';

/** Left, top, right and bottom, counted from the mesh's origin. */
export type Box = readonly number[];

const between = new Contours();

/** The part of the plane that must be drawn, and `margin` more on each side. */
export function windowBox({ window, originX, originY, fringe }: Mesh, margin: number): Box {
  const [x, y] = [window.centerX - originX, window.centerY - originY];
  const across = window.reachX + margin + 4 * fringe;
  const down = window.reachY + margin + 4 * fringe;
  return [x - across, y - down, x + across, y + down];
}

/** A circle round that part. */
export function windowCircle(mesh: Mesh): { x: number; y: number; radius: number } {
  const [left, top, right, bottom] = windowBox(mesh, 0);
  const radius = Math.hypot(right - left, bottom - top) / 2;
  return { x: (left + right) / 2, y: (top + bottom) / 2, radius };
}

/**
 * Keeps what lies within `margin` of the mesh's window, one side at a time (Sutherland–Hodgman).
 * An area stays closed, along the sides. A line falls into pieces. `out` may be `contours`.
 */
export function clip(
  contours: Contours,
  kind: 'area' | 'line',
  mesh: Mesh,
  margin: number,
  out: Contours,
): Contours {
  windowBox(mesh, margin).forEach((limit, side) => {
    const [from, to] = side % 2 ? [between, out] : [side ? out : contours, between];
    to.clear();
    for (let contour = 0; contour < from.count; contour++)
      clipSide(from, contour, side, limit, kind === 'area', mesh.tolerance / 16, to);
  });
  return out;
}

function clipSide(
  contours: Contours,
  contour: number,
  side: number,
  limit: number,
  isArea: boolean,
  least: number,
  out: Contours,
): void {
  const { points, smooth } = contours;
  const start = contours.start(contour);
  const size = contours.ends[contour] - start;
  const closed = contours.closed[contour];
  const axis = side % 2;
  const sign = side < 2 ? -1 : 1;
  // A loop is walked from a point outside, so that its own start keeps its join.
  let first = 0;
  while (closed && first < size && sign * (points[start + first + axis] - limit) <= 0) first += 2;
  const isOpened = closed && first < size;
  for (let i = 0, last = 0, before = 0; i < (isOpened ? size + 2 : size); i += 2) {
    const at = start + ((first + i) % size);
    const beyond = sign * (points[at + axis] - limit);
    if (i && beyond > 0 !== before > 0) {
      // Counted from the nearer end, since the other may be too far away for doubles.
      const isNearer = Math.abs(beyond) < Math.abs(before);
      const near = points[(isNearer ? at : last) + 1 - axis];
      const far = points[(isNearer ? last : at) + 1 - axis];
      const other =
        near + (far - near) * Math.abs((isNearer ? beyond : before) / (beyond - before));
      out.add(axis ? other : limit, axis ? limit : other);
      if (beyond > 0 && !isArea) out.end(false, least);
    }
    if (beyond <= 0) out.add(points[at], points[at + 1], smooth[at / 2]);
    last = at;
    before = beyond;
  }
  out.end(isArea || (closed && !isOpened), least);
}
