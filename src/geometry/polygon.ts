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

/** Triangles that cover a polygon, concave or not, as indices into `points`. It clips ears. */
export function triangulate(points: Point[], normal: Point): number[] {
  if (points.length === 3) return [0, 1, 2];
  const sizes = normal.map(Math.abs);
  const axis = sizes.indexOf(Math.max(...sizes));
  const [x, y] = [(axis + 1) % 3, (axis + 2) % 3];
  const turn = (a: number, b: number, c: number): number =>
    normal[axis] *
    ((points[b][x] - points[a][x]) * (points[c][y] - points[a][y]) -
      (points[b][y] - points[a][y]) * (points[c][x] - points[a][x]));
  // Most faces are quads with no inward corner.
  if (
    points.length === 4 &&
    Math.min(turn(0, 1, 2), turn(1, 2, 3), turn(2, 3, 0), turn(3, 0, 1)) >= 0
  )
    return [0, 1, 2, 0, 2, 3];
  const ring = [...points.keys()];
  const around = (at: number) => [0, 1, 2].map((step) => ring[(at + step) % ring.length]);
  // Only a corner that points inward can lie in an ear, so a convex polygon costs no search.
  const inward = ring
    .filter((at) => turn(at, (at + 1) % ring.length, (at + 2) % ring.length) < 0)
    .map((at) => (at + 1) % ring.length);

  const triangles: number[] = [];
  for (let at = 0, misses = 0; ring.length > 2; at %= ring.length) {
    const [a, b, c] = around(at);
    const isInside = (p: number) =>
      ![a, b, c].some((corner) => points[corner] === points[p]) &&
      Math.min(turn(a, b, p), turn(b, c, p), turn(c, a, p)) >= 0;
    // A polygon that crosses itself may have no ear at all.
    if (misses > ring.length || (turn(a, b, c) >= 0 && !inward.some(isInside))) {
      triangles.push(a, b, c);
      ring.splice((at + 1) % ring.length, 1);
      if (misses <= ring.length + 1) misses = 0;
    } else {
      at++;
      misses++;
    }
  }
  return triangles;
}
