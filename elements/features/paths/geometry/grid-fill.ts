import { windowBox } from './clip.js';
import type { Contours } from './contours.js';
import type { Mesh } from './mesh.js';

/** Past this, cells become larger than half a pixel. */
const MOST_CELLS = 2 ** 22;

/**
 * Fills contours that are too long or too tangled to sweep, in time that goes with their length
 * however they cross: coverage is measured on a grid over the mesh's `window`, and becomes triangles.
 */
export function fillByGrid(contours: Contours, evenOdd: boolean, mesh: Mesh): void {
  const { points, length } = contours;
  const box = [Infinity, Infinity, -Infinity, -Infinity];
  for (let at = 0; at < length; at++) {
    box[at & 1] = Math.min(box[at & 1], points[at]);
    box[(at & 1) + 2] = Math.max(box[(at & 1) + 2], points[at]);
  }
  const window = windowBox(mesh, 0);
  const [left, top, right, bottom] = box.map((side, i) => {
    const seen = (i < 2 ? Math.max : Math.min)(side, window[i]);
    mesh.isCut ||= seen !== side;
    return seen;
  });
  if (left >= right || top >= bottom) return;
  const [across, down] = [right - left, bottom - top];
  const cell = Math.max(
    mesh.fringe,
    Math.sqrt((across * down) / MOST_CELLS),
    (across + down) / 2 ** 16,
  );
  // The grid starts at a whole cell, so that the window does not show. Coverage fades in a spare one.
  const [column, row] = [mesh.originX, mesh.originY].map((origin, axis) => {
    const shift = (origin % cell) / cell;
    return Math.floor((axis ? top : left) / cell + shift) - 1 - shift;
  });
  const [width, height] = [across, down].map((size) => Math.ceil(size / cell) + 3);
  const cells = new Float32Array(width * height + 1);
  for (let contour = 0, at = 0; contour < contours.count; contour++) {
    for (let end = contours.ends[contour], last = end - 2; at < end; last = at, at += 2) {
      const x = points[last] / cell - column;
      const y = points[last + 1] / cell - row;
      addEdge(cells, width, height, x, y, points[at] / cell - column, points[at + 1] / cell - row);
    }
  }

  const covered = new Uint8Array(width * height);
  for (let at = 0, sum = 0; at < covered.length; at++) {
    const winding = Math.abs((sum = cells[at] + (at % width && sum)));
    covered[at] = 0.5 + 255 * (evenOdd ? 1 - Math.abs((winding % 2) - 1) : Math.min(winding, 1));
  }
  mesh.setFillWidth(Infinity);
  mesh.halfLength = 0;
  addRows(covered, width, mesh, (x, y) => {
    mesh.x = (column + x + 0.5) * cell;
    mesh.y = (row + y + 0.5) * cell;
  });
}

/** A sum along a row of `cells` gives the winding number, averaged over each cell. */
function addEdge(
  cells: Float32Array,
  width: number,
  height: number,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
): void {
  const sign = y1 > y0 ? 1 : -1;
  const slope = (x1 - x0) / (y1 - y0);
  const bottom = Math.min(Math.max(y0, y1), height);
  for (let y = Math.max(Math.min(y0, y1), 0), next; y < bottom; y = next) {
    const row = Math.floor(y);
    next = Math.min(row + 1, bottom);
    const span = Math.abs(slope) * (next - y) + 1e-6;
    const from = x0 + slope * ((slope > 0 ? y : next) - y0);
    const to = Math.min(from + span, width - 1);
    const rise = (sign * (next - y)) / span;
    if (from < 0) cells[row * width] += rise * Math.min(-from, span);
    for (let x = Math.max(from, 0), step; x < to; x = step) {
      const column = Math.floor(x);
      step = Math.min(column + 1, to);
      const beyond = (x + step) / 2 - column;
      cells[row * width + column] += rise * (step - x) * (1 - beyond);
      cells[row * width + column + 1] += rise * (step - x) * beyond;
    }
  }
}

/** Zips each row to the next, with vertices only where coverage changes along it or a row beside it. */
function addRows(
  covered: Uint8Array,
  width: number,
  mesh: Mesh,
  place: (x: number, y: number) => void,
): void {
  const vertices = new Uint32Array(covered.length);
  const vertexAt = (at: number): number => {
    if (!vertices[at]) {
      place(at % width, Math.floor(at / width));
      mesh.along = covered[at] / 255;
      vertices[at] = mesh.vertex() + 1;
    }
    return vertices[at] - 1;
  };
  const isLevel = (at: number) =>
    covered[at - 1] === covered[at] && covered[at + 1] === covered[at];
  const following = (at: number, last: number): number => {
    while (++at < last && isLevel(at) && isLevel(at - width) && isLevel(at + width));
    return at;
  };
  for (let start = 0; start + width < covered.length; start += width) {
    const last = start + width - 1;
    let [upper, lower] = [start, start + width];
    let [nextUpper, nextLower] = [following(upper, last), following(lower, last + width)];
    while (upper < last || lower < last + width) {
      const isUpper = nextUpper + width <= nextLower;
      const next = isUpper ? nextUpper : nextLower;
      if (covered[upper] || covered[lower] || covered[next])
        mesh.triangle(vertexAt(upper), vertexAt(lower), vertexAt(next));
      if (isUpper) nextUpper = following((upper = next), last);
      else nextLower = following((lower = next), last + width);
    }
  }
}
