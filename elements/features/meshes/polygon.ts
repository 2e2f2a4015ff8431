import { vec3 } from 'gl-matrix';

type Point = readonly number[];

/** The normal of a polygon, as long as twice its area. */
export function areaNormal(points: Point[]): number[] {
  const sum = [0, 0, 0];
  const [a, b] = [
    [0, 0, 0],
    [0, 0, 0],
  ];
  for (let i = 2; i < points.length; i++) {
    vec3.subtract(a, points[i - 1], points[0]);
    vec3.add(sum, sum, vec3.cross(a, a, vec3.subtract(b, points[i], points[0])));
  }
  return sum;
}

/** A corner of a polygon, as seen along its normal, in a ring with the others. */
interface Corner {
  index: number;
  x: number;
  y: number;
  previous: Corner;
  next: Corner;
}

/** A turn of fewer radians than this is rounding. */
const STRAIGHT = 1e-9;
/** A polygon that has been without an ear this often crosses itself, and searching on is wasted. */
const MOST_FORCED = 8;

/** Above 0 if `c` lies to the left of the line from `a` to `b`, and 0 if on it. */
function turn(a: Corner, b: Corner, c: Corner): number {
  const ux = b.x - a.x;
  const uy = b.y - a.y;
  const vx = c.x - a.x;
  const vy = c.y - a.y;
  const cross = ux * vy - uy * vx;
  return cross * cross > STRAIGHT ** 2 * (ux * ux + uy * uy) * (vx * vx + vy * vy) ? cross : 0;
}

const turnAt = (corner: Corner): number => turn(corner.previous, corner, corner.next);

/** Whether the outline stands still or doubles back here, so that the corner encloses nothing. */
function isSpike(corner: Corner): boolean {
  const { previous: a, next: c, x, y } = corner;
  return !turnAt(corner) && (a.x - x) * (c.x - x) + (a.y - y) * (c.y - y) >= 0;
}

function ringOf(points: Point[], normal: Point): Corner[] {
  const [across, up, offset] = [0, 1, 2].map(() => [0, 0, 0]);
  const sizes = normal.map(Math.abs);
  up[sizes.indexOf(Math.min(...sizes))] = 1;
  vec3.normalize(across, vec3.cross(across, up, normal));
  vec3.normalize(up, vec3.cross(up, normal, across));
  const ring = points.map((point, index) => {
    vec3.subtract(offset, point, points[0]);
    return { index, x: vec3.dot(offset, across), y: vec3.dot(offset, up) } as Corner;
  });
  ring.forEach((corner, i) => ((corner.next = ring[(i + 1) % ring.length]).previous = corner));
  return ring;
}

/** Whether the outline goes round the middle of the triangle at this corner. */
function enclosesMiddle(tip: Corner): boolean {
  const { previous, next } = tip;
  const x = (previous.x + tip.x + next.x) / 3;
  const y = (previous.y + tip.y + next.y) / 3;
  let winding = 0;
  let a = tip;
  do {
    const b = a.next;
    if (a.y > y !== b.y > y && a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x) > x)
      winding += Math.sign(b.y - a.y);
    a = b;
  } while (a !== tip);
  return winding > 0;
}

/** Whether the triangle at this corner is all inside the polygon. The outline may touch itself. */
function isEar(b: Corner): boolean {
  if (turnAt(b) <= 0) return false;
  const { previous: a, next: c } = b;
  let isTouched = false;
  for (let p = c.next; p !== a; p = p.next) {
    const ca = turn(c, a, p);
    const ab = ca < 0 ? -1 : turn(a, b, p);
    const bc = ab < 0 ? -1 : turn(b, c, p);
    if (bc < 0) continue;
    // It is inside the triangle, or on the cut.
    if (ab && bc) return false;
    // It is on the outline, where it is in the way only if one of its edges leads inside.
    for (const q of [p.previous, p.next])
      if ((ab || turn(a, b, q) > 0) && (bc || turn(b, c, q) > 0) && (ca || turn(c, a, q) > 0))
        return false;
    isTouched = true;
  }
  // Where the outline runs back along itself, a corner that turns left may have nothing inside it.
  return !isTouched || enclosesMiddle(b);
}

/**
 * Triangles that cover a polygon, as indices into `points`. It clips ears. The polygon may be concave
 * or bent, repeat corners, and reach holes through slits.
 */
export function triangulate(points: Point[], normal: Point): number[] {
  if (points.length === 3) return [0, 1, 2];
  const ring = ringOf(points, normal);
  const triangles: number[] = [];
  // Most faces are convex. One with no area has no side to be seen from.
  if (ring.every((corner) => turnAt(corner) > 0) || !normal.some(Boolean)) {
    for (let i = 2; i < points.length; i++) triangles.push(0, i - 1, i);
    return triangles;
  }

  let left = ring.length;
  /** Cuts a corner off, and returns the one before it. */
  function clip({ previous, index, next }: Corner): Corner {
    const corners = [previous.index, index, next.index];
    // On a bent face, what has no area as seen from the front may still have some.
    if (areaNormal(corners.map((each) => points[each])).some(Boolean)) triangles.push(...corners);
    previous.next = next;
    next.previous = previous;
    left--;
    return previous;
  }
  /** Cuts off the spikes at this corner and the next, and any that this makes. */
  function withoutSpikes(corner: Corner): Corner {
    while (left > 2 && (isSpike(corner) || isSpike(corner.next)))
      corner = clip(isSpike(corner) ? corner : corner.next);
    return corner;
  }

  let corner = ring[0];
  for (let steps = 2 * left; steps--;) corner = withoutSpikes(corner).next;
  for (let misses = 0, forced = 0; left > 2;) {
    const isStuck = misses >= left || forced >= MOST_FORCED;
    if (isStuck ? turnAt(corner) > 0 || misses >= 2 * left : isEar(corner)) {
      corner = withoutSpikes(clip(corner)).next;
      forced += +isStuck;
      misses = 0;
    } else misses++;
    corner = corner.next;
  }
  return triangles;
}
