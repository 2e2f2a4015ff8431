import { Mistake } from '../../diagnostics/mistake.js';
import { LIMITS } from '../../values/limits.js';
import type { Contours } from './contours.js';
import type { Mesh } from './mesh.js';
import { CLOSE, COORDINATES, CUBIC, MOVE, type Outline } from './outline.js';
import type { Style } from './style.js';

/**
 * Replaces curves by `curveSamples` lines each or, with 0, by as few as stay within the mesh's tolerance.
 * `closes` closes every subpath, as a fill does.
 */
export function flatten(
  { numbers: n, length }: Outline,
  { curveSamples: samples, stroke, strokeWidth, strokeDasharray }: Style,
  closes: boolean,
  mesh: Mesh,
  out: Contours,
): Contours {
  // A wide stroke shows the angle between two lines long before it shows their distance from the curve.
  const fineness = stroke[3] ? Math.min(Math.max(strokeWidth / mesh.fringe / 6, 1), 8) : 1;
  const tolerance = mesh.tolerance / fineness;
  const least = tolerance / 2;
  // Chords all cut inside a bend. With their ends pushed out by two thirds of that depth, they keep
  // its area and stray 0.7 times as far, so √0.7 times as many do. Browsers lay dashes along chords.
  const pushes = !samples && !strokeDasharray.length;
  out.clear();
  for (let at = 0; at < length; at += 1 + COORDINATES[n[at]]) {
    const verb = n[at];
    if (verb === CLOSE) out.end(true, least);
    else if (verb === MOVE) {
      out.end(closes, least);
      // A move that leads nowhere has no caps.
      if (at + 3 < length && n[at + 3] !== MOVE) out.add(n[at + 1], n[at + 2]);
    } else if (verb !== CUBIC) out.add(n[at + 1], n[at + 2]);
    else {
      const x = n[at - 2];
      const y = n[at - 1];
      // The second differences of the control points, which bound the curvature (Wang's formula).
      const ax = x - 2 * n[at + 1] + n[at + 3];
      const ay = y - 2 * n[at + 2] + n[at + 4];
      const bx = n[at + 1] - 2 * n[at + 3] + n[at + 5];
      const by = n[at + 2] - 2 * n[at + 4] + n[at + 6];
      const bend = Math.sqrt(Math.max(ax * ax + ay * ay, bx * bx + by * by));
      const chords = Math.sqrt((0.75 * bend) / tolerance);
      const needed = pushes && chords > 2 ? 0.84 * chords : chords;
      const steps = samples || Math.min(Math.ceil(needed), LIMITS.curveSamples);
      const push = pushes ? 0.5 / (steps * steps) : 0;
      for (let i = 1; i < steps; i++) {
        const t = i / steps;
        out.add(
          x +
            t * (3 * (n[at + 1] - x) + t * (3 * ax + t * (bx - ax))) -
            push * (ax + t * (bx - ax)),
          y +
            t * (3 * (n[at + 2] - y) + t * (3 * ay + t * (by - ay))) -
            push * (ay + t * (by - ay)),
          !samples,
        );
      }
      out.add(n[at + 5], n[at + 6]);
    }
  }
  out.end(closes, least);
  return out;
}

/** Cuts contours into dashes. `pattern` has an even length, and a sum above 0. */
export function dash(
  contours: Contours,
  pattern: readonly number[],
  offset: number,
  out: Contours,
): Contours {
  const { points } = contours;
  let period = 0;
  for (let i = 0; i < pattern.length; i++) period += pattern[i];
  // A dash of no length still needs a direction for its caps.
  const speck = period * 1e-6;
  out.clear();
  for (let contour = 0; contour < contours.count; contour++) {
    const start = contours.start(contour);
    const end = contours.ends[contour];
    const closed = contours.closed[contour];
    let part = 0;
    let left = pattern[0] - (((offset % period) + period) % period);
    while (left < 0 || (!left && pattern[part])) left += pattern[++part % pattern.length];
    const first = part % 2 ? -1 : out.count;
    if (first >= 0) out.add(points[start], points[start + 1]);

    for (let at = start; at < (closed ? end : end - 2); at += 2) {
      const next = at + 2 < end ? at + 2 : start;
      const dx = points[next] - points[at];
      const dy = points[next + 1] - points[at + 1];
      const length = Math.sqrt(dx * dx + dy * dy);
      for (; left < length; left += pattern[++part % pattern.length]) {
        const t = (left + (pattern[part % pattern.length] || part % 2 ? 0 : speck)) / length;
        out.add(points[at] + dx * t, points[at + 1] + dy * t);
        if (part % 2 === 0) out.end(false, speck / 2);
        if (out.count > LIMITS.dashes)
          throw new Mistake(
            'limit',
            `its stroke has more than ${LIMITS.dashes} dashes, so it is left out. Lengthen stroke-dasharray.`,
          );
      }
      left -= length;
      if (part % 2 === 0) out.add(points[next], points[next + 1], contours.smooth[next / 2]);
    }

    const wrapsRound = closed && first >= 0 && part % 2 === 0;
    if (wrapsRound && out.count > first) {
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
      out.end(false, speck / 2);
    } else out.end(wrapsRound, speck / 2);
  }
  return out;
}
