import { LIMITS } from '../../../../src/index.js';
import { Bisector } from './bisect.js';
import type { Contours } from './contours.js';
import type { Mesh } from './mesh.js';
import { ARC, ARC_NUMBERS, CLOSE, COORDINATES, LINE, MOVE, type Outline } from './outline.js';
import { isThick, type Style } from './style.js';

/** How far a cubic strays from a quarter of a circle, for each unit of its bend. */
const ARC_ERROR = 6e-4;

/**
 * Replaces curves by `curveSamples` lines each or, with 0, by as few as stay within the mesh's tolerance.
 * The points count from the mesh's origin. For a fill, every subpath is closed. With `culls`, curves
 * are only followed near the mesh's window.
 */
export function flatten(
  { numbers: n, length, arcs }: Outline,
  style: Style,
  isFill: boolean,
  mesh: Mesh,
  culls: boolean,
  out: Contours,
): Contours {
  const { curveSamples: samples, stroke, strokeWidth, strokeDasharray } = style;
  const { originX, originY } = mesh;
  // A wide stroke shows the angle between two lines long before it shows their distance from the curve.
  const fineness = stroke[3] ? Math.min(Math.max(strokeWidth / mesh.fringe / 6, 1), 8) : 1;
  const tolerance = mesh.tolerance / fineness;
  const bisectsAll = !samples && (culls || (!isFill && isThick(style, mesh)));
  const pen = bisectsAll && !isFill ? style : undefined;
  let bisector = bisectsAll ? new Bisector(pen, mesh, culls, out) : undefined;
  // True lengths are kept by the places of points, so none may be dropped.
  const measures = !!pen?.strokeDasharray.length;
  const least = measures ? -1 : tolerance / 2;
  // Chords all cut inside a bend. With their ends pushed out by two thirds of that depth, they keep
  // its area and stray 0.7 times as far, so √0.7 times as many do. Browsers lay dashes along chords.
  const pushes = !samples && !strokeDasharray.length;
  out.clear();
  for (let at = 0, arc = 0; at < length; at += 1 + COORDINATES[n[at]]) {
    const verb = n[at];
    if (verb === CLOSE) out.end(true, least);
    else if (verb === MOVE) {
      out.end(isFill, least);
      if (measures) bisector!.along = 0;
      // A move that leads nowhere has no caps.
      if (at + 3 < length && n[at + 3] !== MOVE) out.add(n[at + 1] - originX, n[at + 2] - originY);
    } else if (verb === LINE) {
      out.add(n[at + 1] - originX, n[at + 2] - originY);
      if (measures) bisector!.along += Math.hypot(n[at + 1] - n[at - 2], n[at + 2] - n[at - 1]);
    } else {
      const x = n[at - 2] - originX;
      const y = n[at - 1] - originY;
      const x1 = n[at + 1] - originX;
      const y1 = n[at + 2] - originY;
      const x2 = n[at + 3] - originX;
      const y2 = n[at + 4] - originY;
      const x3 = n[at + 5] - originX;
      const y3 = n[at + 6] - originY;
      const angle = verb === ARC ? arcs[arc++ * ARC_NUMBERS] : 0;
      // The second differences of the control points, which bound the curvature (Wang's formula).
      const ax = x - 2 * x1 + x2;
      const ay = y - 2 * y1 + y2;
      const bx = x1 - 2 * x2 + x3;
      const by = y1 - 2 * y2 + y3;
      const bend = Math.sqrt(Math.max(ax * ax + ay * ay, bx * bx + by * by));
      const chords = Math.sqrt((0.75 * bend) / tolerance);
      const steps = samples || Math.ceil(pushes && chords > 2 ? 0.84 * chords : chords);
      const strays = angle !== 0 && !samples && bend * ARC_ERROR > mesh.tolerance / 2;
      if (bisectsAll || strays || steps > LIMITS.curveSamples) {
        bisector ??= new Bisector(pen, mesh, culls, out);
        bisector.add([x, y, x1, y1, x2, y2, x3, y3, angle], tolerance);
        continue;
      }
      const push = pushes ? 0.5 / (steps * steps) : 0;
      for (let i = 1; i < steps; i++) {
        const t = i / steps;
        out.add(
          x + t * (3 * (x1 - x) + t * (3 * ax + t * (bx - ax))) - push * (ax + t * (bx - ax)),
          y + t * (3 * (y1 - y) + t * (3 * ay + t * (by - ay))) - push * (ay + t * (by - ay)),
          !samples,
        );
      }
      out.add(x3, y3);
    }
  }
  out.end(isFill, least);
  return out;
}
