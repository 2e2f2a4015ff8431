import { Contours } from './contours.js';
import type { Mesh } from './mesh.js';
import { sweep, type WindingRule } from './sweep.js';

/** How many fringes the corner of a fringe may reach beyond the shape's own. */
const LONGEST_SPIKE = 2;
/** A half width, in fringes, that stands for "much wider than a pixel". */
const WIDE = 64;

const boundary = new Contours();
const inner = new Contours();

/** What one look at a closed contour tells. */
class Survey {
  /** Signed. */
  area = 0;
  perimeter = 0;
  centerX = 0;
  centerY = 0;
  /** It goes round its centre once, never turning back, so a fan from there fills it exactly. */
  isStar = false;
  isConvex = false;

  of(contours: Contours, contour: number): this {
    const { points } = contours;
    const start = contours.start(contour);
    const end = contours.ends[contour];
    let x = 0;
    let y = 0;
    for (let at = start; at < end; at += 2) {
      x += points[at];
      y += points[at + 1];
    }
    this.centerX = x /= (end - start) / 2;
    this.centerY = y /= (end - start) / 2;
    let area = 0;
    let perimeter = 0;
    let crossings = 0;
    /** Bits for the signs seen: of the fan's triangles, and of the turns. */
    let sides = 0;
    let turns = 0;
    for (let at = start, last = end - 2; at < end; last = at, at += 2) {
      const next = at + 2 < end ? at + 2 : start;
      const dx = points[at] - points[last];
      const dy = points[at + 1] - points[last + 1];
      const side = (points[at] - x) * dy - (points[at + 1] - y) * dx;
      const turn = dx * (points[next + 1] - points[at + 1]) - dy * (points[next] - points[at]);
      sides |= side > 0 ? 1 : side < 0 ? 2 : 3;
      turns |= turn > 0 ? 1 : turn < 0 ? 2 : 0;
      if (points[at + 1] > y !== points[last + 1] > y) crossings++;
      area += side / 2;
      perimeter += Math.sqrt(dx * dx + dy * dy);
    }
    this.area = area;
    this.perimeter = perimeter;
    this.isStar = sides < 3 && crossings === 2;
    this.isConvex = this.isStar && turns < 3;
    return this;
  }
}

export const survey = new Survey();

/**
 * Adds a band along a contour, in which coverage fades: an inner and an outer vertex for each point.
 * The inner ones also go to `insetTo`. `side` is the sign of the area of a contour that is no hole.
 */
function addFringe(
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
  mesh.halfWidth = halfWidth = halfWidth < fringe ? halfWidth : WIDE * fringe;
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
    insetTo?.add(mesh.x, mesh.y);
    const pair = mesh.vertex();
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

/** Adds a vertex of the inside, which is fully covered unless the shape is thin. */
function addInside({ points }: Contours, at: number, mesh: Mesh): number {
  mesh.x = points[at];
  mesh.y = points[at + 1];
  mesh.across = Math.max(0, mesh.halfWidth - mesh.fringe);
  return mesh.vertex();
}

/** Fills each contour by itself, with a fan from its centre. `soft` antialiases the edges. */
export function fillFans(contours: Contours, soft: boolean, mesh: Mesh): void {
  mesh.along = 0;
  mesh.halfWidth = mesh.halfLength = WIDE * mesh.fringe;
  for (let contour = 0; contour < contours.count; contour++) {
    const { area, perimeter, centerX, centerY, isConvex } = survey.of(contours, contour);
    if (!area) continue;
    const first = mesh.vertexCount;
    const halfWidth = Math.abs(area) / perimeter;
    if (soft) addFringe(contours, contour, Math.sign(area), halfWidth, mesh);
    else
      for (let at = contours.start(contour); at < contours.ends[contour]; at += 2)
        addInside(contours, at, mesh);
    if (isConvex && !soft) {
      // Any corner can be the hub, which saves two triangles.
      for (let rim = first + 2; rim < mesh.vertexCount; rim++) mesh.triangle(first, rim - 1, rim);
      continue;
    }
    mesh.x = centerX;
    mesh.y = centerY;
    mesh.across = Math.max(0, mesh.halfWidth - mesh.fringe);
    const center = mesh.vertex();
    const step = soft ? 2 : 1;
    for (let rim = first, last = center - step; rim < center; last = rim, rim += step)
      mesh.triangle(center, last, rim);
  }
}

/**
 * Fills any contours, with triangles that do not overlap. A stroke's outline gives `halfWidth`,
 * which otherwise is judged from area and perimeter.
 */
export function fillByRule(
  contours: Contours,
  rule: WindingRule,
  soft: boolean,
  mesh: Mesh,
  halfWidth?: number,
): void {
  mesh.along = 0;
  mesh.halfWidth = mesh.halfLength = WIDE * mesh.fringe;
  const first = mesh.vertexCount;
  if (soft) {
    boundary.clear();
    sweep(
      contours,
      rule,
      (at) => boundary.add(contours.points[at], contours.points[at + 1]),
      () => boundary.end(true, mesh.tolerance / 16),
    );
    addFringes(mesh, halfWidth ?? commonHalfWidth(mesh.fringe));
    // Triangles of the true shape would fold over if their corners were then moved inwards.
    [contours, rule] = [inner, 'POSITIVE'];
  }

  const shared = soft ? inner.length : 0;
  const vertices: number[] = [];
  const corners: number[] = [];
  sweep(contours, rule, (at) => {
    corners.push(at < shared ? first + at : (vertices[at / 2] ??= addInside(contours, at, mesh)));
  });
  for (let i = 0; i < corners.length; i += 3)
    mesh.triangle(corners[i], corners[i + 1], corners[i + 2]);
}

/** How thin the boundary's shape is with its holes taken out, as in a fine ring. Specks do not count. */
function commonHalfWidth(fringe: number): number {
  let area = 0;
  let perimeter = 0;
  for (let contour = 0; contour < boundary.count; contour++) {
    survey.of(boundary, contour);
    if (Math.abs(survey.area) <= fringe * survey.perimeter) continue;
    area += survey.area;
    perimeter += survey.perimeter;
  }
  return area > 0 ? area / perimeter : Infinity;
}

function addFringes(mesh: Mesh, common: number): void {
  const { fringe } = mesh;
  inner.clear();
  for (let contour = 0; contour < boundary.count; contour++) {
    const { area, perimeter } = survey.of(boundary, contour);
    // The fringe would make a pinhole look a pixel wide.
    if (area <= 0 && area > -fringe * fringe) continue;
    addFringe(
      boundary,
      contour,
      1,
      area > 0 ? Math.min(common, area / perimeter) : common,
      mesh,
      inner,
    );
  }
  mesh.halfWidth = common < fringe ? common : WIDE * fringe;
}
