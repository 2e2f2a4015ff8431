import { Mistake } from '../../../src/index.js';
import type { Point, Tiling } from './tilings.js';

/** Its vertices must fit one row of a texture. */
const MOST_SEED_CORNERS = 200;
/** How far a mitre may stand out, in half widths of the stroke, as in SVG. */
const MITRE_LIMIT = 4;

/** One cell's triangles: those of the fill, then those of the outline. */
export interface SeedMesh {
  /** Four to a vertex: its place, then its place in a picture or its step for a unit of stroke. */
  numbers: number[];
  fillVertices: number;
  outlineVertices: number;
  /** Of the cell, either way up: left, top, right and bottom. */
  box: number[];
}

export function checkCornerCount(count: number): void {
  if (count >= 3 && count <= MOST_SEED_CORNERS) return;
  throw new Mistake(
    count < 3 ? 'bad-value' : 'limit',
    `expected a seed of 3 to ${MOST_SEED_CORNERS} corners, found ${count}.`,
  );
}

/** Twice the area, with a sign for the winding. */
const area = ([a, b, c]: Point[]): number =>
  (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

/** A fan from the first corner that sees all the others, or else from the middle. */
function fanOf(corners: readonly Point[]): Point[] {
  const mean = (axis: number) =>
    corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  for (const root of [...corners, [mean(0), mean(1)] as const]) {
    const triangles = corners
      .map((corner, i) => [root, corner, corners[(i + 1) % corners.length]])
      .filter((triangle) => Math.abs(area(triangle)) > 1e-9);
    if (new Set(triangles.map((triangle) => area(triangle) > 0)).size === 1)
      return triangles.flat();
  }
  throw new Mistake(
    'bad-value',
    'expected a seed that a fan can fill, and neither a corner nor its middle sees the whole outline. Use a simpler shape, or a picture.',
  );
}

/** A line strip along the first `edges` edges, given width: GL's own lines are one device pixel wide. */
function stripOf(corners: readonly Point[], edges: number, unit: Point): number[] {
  const { length } = corners;
  const normals = corners.slice(0, edges).map(([x, y], i) => {
    const next = corners[(i + 1) % length];
    const angle = Math.atan2((next[1] - y) * unit[1], (next[0] - x) * unit[0]);
    return [-Math.sin(angle), Math.cos(angle)];
  });
  return normals.flatMap((normal, edge) =>
    // The shader knows this order: the sides take turns.
    [0, 0, 1, 0, 1, 1].flatMap((end, vertex) => {
      const other = normals[(edge + (end ? 1 : length - 1)) % length] ?? normal;
      const closeness = 1 + normal[0] * other[0] + normal[1] * other[1];
      const step = (axis: number) =>
        (closeness < 2 / MITRE_LIMIT ** 2
          ? normal[axis]
          : (normal[axis] + other[axis]) / closeness) / (vertex % 2 ? unit[axis] : -unit[axis]);
      return [...corners[(edge + end) % length], step(0), step(1)];
    }),
  );
}

/** The mesh of a tiling's own cell, or of the author's corners, which are in cell sizes. */
export function seedMesh({ unit, seed, edges, flips }: Tiling, own?: readonly Point[]): SeedMesh {
  const corners =
    own
      ?.filter((corner, i) => String(corner) !== String(own.at(i - 1)))
      .map(([x, y]): Point => [x / unit[0], y / unit[1]]) ?? seed;
  checkCornerCount(corners.length);
  const [left, top, right, bottom] = [Math.min, Math.max].flatMap((pick) =>
    [0, 1].map((axis) => pick(...corners.map((corner) => corner[axis]))),
  );
  const fill = fanOf(corners).flatMap(([x, y]) => [
    x,
    y,
    (x - left) / (right - left),
    (bottom - y) / (bottom - top),
  ]);
  const outline = stripOf(corners, own ? corners.length : edges, unit);
  return {
    numbers: [...fill, ...outline],
    fillVertices: fill.length / 4,
    outlineVertices: outline.length / 4,
    box: flips
      ? [left, Math.min(top, 1 - bottom), right, Math.max(bottom, 1 - top)]
      : [left, top, right, bottom],
  };
}
