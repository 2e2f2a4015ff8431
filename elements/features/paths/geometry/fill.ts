import { Contours } from './contours.js';
import { addFringe, coverCorner, takeOverlaps } from './fringe.js';
import { fillByGrid } from './grid-fill.js';
import type { Mesh } from './mesh.js';
import { mendSlivers } from './slivers.js';
import { survey } from './survey.js';
import { sweep, type WindingRule } from './sweep.js';

/** A fill's edge lies under a stroke, or has a fringe; if translucent, one that paints no place twice. */
export type Edge = 'hidden' | 'opaque' | 'translucent';

const boundary = new Contours();
const inner = new Contours();

function addPoint({ points }: Contours, at: number, mesh: Mesh): number {
  mesh.x = points[at];
  mesh.y = points[at + 1];
  return mesh.vertex();
}

/** Fills the contour that was surveyed last with a fan. `soft` antialiases its edge. */
export function fillFan(contours: Contours, contour: number, soft: boolean, mesh: Mesh): void {
  const { area } = survey;
  if (!area) return;
  const first = mesh.vertexCount;
  const halfWidth = soft ? Math.abs(area) / survey.perimeter : Infinity;
  if (soft) addFringe(contours, contour, Math.sign(area), halfWidth, mesh);
  mesh.setFillWidth(halfWidth);
  for (let at = contours.start(contour); !soft && at < contours.ends[contour]; at += 2)
    addPoint(contours, at, mesh);
  if (survey.isConvex && !soft) {
    // Any corner can be the hub, which saves two triangles.
    for (let rim = first + 2; rim < mesh.vertexCount; rim++) mesh.triangle(first, rim - 1, rim);
    return;
  }
  mesh.x = survey.centerX;
  mesh.y = survey.centerY;
  const center = mesh.vertex();
  const step = soft ? 2 : 1;
  for (let rim = first, last = center - step; rim < center; last = rim, rim += step)
    mesh.triangle(center, last, rim);
}

/**
 * Fills any contours. A stroke's outline gives `halfWidth`, which otherwise is judged from area and
 * perimeter.
 */
export function fillByRule(
  contours: Contours,
  rule: WindingRule,
  edge: Edge,
  mesh: Mesh,
  halfWidth?: number,
): void {
  const { vertexCount, indexCount } = mesh;
  const { length } = contours;
  mesh.setFillWidth(Infinity);
  const isSwept =
    edge === 'hidden'
      ? addTriangles(contours, rule, mesh, (at) => addPoint(contours, at, mesh))
      : fillSoftly(contours, rule, edge, mesh, halfWidth);
  // Crossings were added to them.
  contours.length = length;
  if (!isSwept) {
    mesh.truncate(vertexCount, indexCount);
    fillByGrid(contours, rule === 'ODD', mesh);
  } else if (edge === 'translucent') mendSlivers(mesh, indexCount);
}

function addTriangles(
  contours: Contours,
  rule: WindingRule,
  mesh: Mesh,
  vertexFor: (at: number) => number,
): boolean {
  const vertices: number[] = [];
  return sweep(contours, rule, (at) => mesh.corner((vertices[at / 2] ??= vertexFor(at))));
}

function fillSoftly(
  contours: Contours,
  rule: WindingRule,
  edge: Edge,
  mesh: Mesh,
  halfWidth?: number,
): boolean {
  const { vertexCount: first, indexCount, fringe } = mesh;
  boundary.clear();
  const hasBoundary = sweep(
    contours,
    rule,
    (at) => boundary.add(contours.points[at], contours.points[at + 1]),
    () => boundary.end(true, mesh.tolerance / 16),
  );
  if (!hasBoundary) return false;

  const common = halfWidth ?? commonHalfWidth(fringe);
  inner.clear();
  for (let contour = 0; contour < boundary.count; contour++) {
    const { area, perimeter } = survey.of(boundary, contour);
    const own = area > 0 ? Math.min(common, area / perimeter) : common;
    // The fringe would make a pinhole look a pixel wide.
    if (area > 0 || area <= -fringe * fringe) addFringe(boundary, contour, 1, own, mesh, inner);
  }
  const shared = inner.length;
  if (edge === 'translucent' && !takeOverlaps(mesh, indexCount, inner)) return false;
  // Triangles of the true shape would fold over if their corners were then moved inwards.
  return addTriangles(inner, 'POSITIVE', mesh, (at) => {
    if (at < shared) return first + at;
    const x = inner.points[at];
    const y = inner.points[at + 1];
    mesh.setFillWidth(common);
    if (edge === 'translucent') coverCorner(x, y, mesh);
    mesh.x = x;
    mesh.y = y;
    return mesh.vertex();
  });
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
