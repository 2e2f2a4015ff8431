import type { Contours } from './contours.js';
import { type Mesh, signedArea, VERTEX_WORDS } from './mesh.js';
import { triangles } from './triangle-tree.js';

/** How many fringes the corner of a fringe may reach beyond the shape's own. */
const LONGEST_SPIKE = 2;
/** Cutting up one triangle is as much work as filling about so many cells of a grid. */
const CELLS_PER_OVERLAP = 2000;
/** So few are always worth it, for the sharper edge. */
const FEW_OVERLAPS = 100;

/** Of each triangle in the tree. */
const halfWidths: number[] = [];

/**
 * Adds a band along a contour, in which coverage fades: an inner and an outer vertex for each point.
 * The inner ones also go to `insetTo`, as the mesh has them. `side` is the sign of the area of a
 * contour that is no hole.
 */
export function addFringe(
  contours: Contours,
  contour: number,
  side: number,
  halfWidth: number,
  mesh: Mesh,
  insetTo?: Contours,
): void {
  const { points } = contours;
  const { fringe } = mesh;
  const start = contours.start(contour);
  const end = contours.ends[contour];
  const first = mesh.vertexCount;
  // In a shape thinner than a pixel, the bands of opposite edges meet in the middle.
  const inset = Math.min(fringe, halfWidth);
  mesh.setFillWidth(halfWidth);
  halfWidth = mesh.halfWidth;
  let ax = points[start] - points[end - 2];
  let ay = points[start + 1] - points[end - 1];
  let before = Math.sqrt(ax * ax + ay * ay);
  for (let at = start; at < end; at += 2) {
    const next = at + 2 < end ? at + 2 : start;
    const x = points[at];
    const y = points[at + 1];
    const bx = points[next] - x;
    const by = points[next + 1] - y;
    const after = Math.sqrt(bx * bx + by * by);
    // The sum of the two outward normals; the miter is 2 / size long.
    const nx = side * (ay / before + by / after);
    const ny = -side * (ax / before + bx / after);
    const size = Math.sqrt(nx * nx + ny * ny) + 1e-9;
    // Within a corner the two bands meet at the miter. Beyond it, the miter would be a spike.
    const within = Math.max(LONGEST_SPIKE, Math.min(before, after) / fringe);
    const isConvex = side * (ax * by - ay * bx) > 0;
    const inward = (inset * Math.min(2 / size, isConvex ? within : LONGEST_SPIKE)) / size;
    const outward = (fringe * Math.min(2 / size, isConvex ? LONGEST_SPIKE : within)) / size;
    mesh.x = x - nx * inward;
    mesh.y = y - ny * inward;
    mesh.across = halfWidth - inset;
    const pair = mesh.vertex();
    insetTo?.add(mesh.floats[pair * VERTEX_WORDS], mesh.floats[pair * VERTEX_WORDS + 1]);
    mesh.x = x + nx * outward;
    mesh.y = y + ny * outward;
    mesh.across = halfWidth + fringe;
    mesh.vertex();
    const nextPair = next === start ? first : pair + 2;
    mesh.triangle(pair, pair + 1, nextPair);
    mesh.triangle(nextPair, pair + 1, nextPair + 1);
    ax = bx;
    ay = by;
    before = after;
  }
  insetTo?.end(true, -1);
}

/**
 * Fringes overlap in sharp corners and narrow places, where translucent paint would darken. Such
 * triangles leave the mesh for `inner`, for a sweep to cut into pieces that do not. False if there
 * are so many that a grid would be less work.
 */
export function takeOverlaps(mesh: Mesh, firstIndex: number, inner: Contours): boolean {
  const { count, corners } = triangles.over(mesh, firstIndex);
  const overlapping = new Set<number>();
  if (!triangles.search(overlapping)) return false;
  const { size } = overlapping;
  if (size > FEW_OVERLAPS && size * CELLS_PER_OVERLAP > triangles.area / mesh.fringe ** 2)
    return false;
  mesh.indexCount = firstIndex;
  for (let i = 0; i < count; i++) {
    const at = i * 6;
    halfWidths[i] = mesh.floats[mesh.indices[firstIndex + i * 3] * VERTEX_WORDS + 6];
    const stays = !overlapping.has(i) && signedArea(corners, at, at + 2, at + 4) >= 0;
    for (let k = 0; k < 3; k++)
      if (stays) mesh.corner(mesh.indices[firstIndex + i * 3 + k]);
      else inner.add(corners[at + 2 * k], corners[at + 2 * k + 1]);
    inner.end(true, -1);
  }
  return true;
}

/**
 * Readies the mesh for a corner of those pieces. It gets the coverage of the inside and all fringes
 * together, where those that are folded over count against: a sum that is linear in each piece.
 */
export function coverCorner(x: number, y: number, mesh: Mesh): void {
  const { corners } = triangles;
  let [sum, widest] = [0, 0];
  triangles.rightOf(x, y, (triangle, isNear) => {
    if (isNear) widest = Math.max(widest, halfWidths[triangle]);
    // As `addFringe` lays them: inner, outer, inner; and then inner, outer, outer.
    const isFirst = triangle % 2 === 0;
    let [winding, whole, innerShare] = [0, 0, 0];
    for (let k = 0; k < 3; k++) {
      const from = triangle * 6 + ((2 * k + 2) % 6);
      const to = triangle * 6 + ((2 * k + 4) % 6);
      const area =
        (corners[from] - x) * (corners[to + 1] - y) - (corners[from + 1] - y) * (corners[to] - x);
      const way = +(corners[to + 1] > y) - +(corners[from + 1] > y);
      const crossing = way * area > 0 ? way : 0;
      winding += crossing;
      whole += area;
      if (!k || (isFirst && k === 2)) innerShare += area;
      if (isFirst && k === 1) sum -= crossing;
    }
    if (winding) sum += (winding * innerShare) / whole;
  });
  if (widest) mesh.setFillWidth(widest);
  mesh.across += (1 - Math.min(Math.max(sum, 0), 1)) * (mesh.halfWidth + mesh.fringe - mesh.across);
}
