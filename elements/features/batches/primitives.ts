import { GL } from '../../../src/index.js';

/** The vertices of one point, line or triangle in a mode. */
export const cornersOf = (mode: number): number =>
  mode === GL.POINTS ? 1 : mode < GL.TRIANGLES ? 2 : 3;

/** By the number of corners. */
export const LIST_MODES = [0, GL.POINTS, GL.LINES, GL.TRIANGLES];

/** A draw as a plain list of primitives, which another can follow with nothing in between. */
export interface PrimitiveList {
  /** The vertices that it uses, each once. */
  vertices: number[];
  /** Places in `vertices`. Each primitive keeps its winding and its last, provoking, vertex. */
  corners: number[];
}

/** `vertexAt` gives each of the draw's `count` vertices, or -1 for a restart. */
export function listPrimitives(
  mode: number,
  count: number,
  vertexAt: (i: number) => number,
): PrimitiveList {
  const size = cornersOf(mode);
  const places = new Map<number, number>();
  const corners: number[] = [];
  const add = (...vertices: number[]) => {
    for (const vertex of vertices) {
      if (!places.has(vertex)) places.set(vertex, places.size);
      corners.push(places.get(vertex)!);
    }
  };
  let run: number[] = [];
  for (let i = 0; i <= count; i++) {
    const vertex = i < count ? vertexAt(i) : -1;
    if (vertex < 0) {
      if (mode === GL.LINE_LOOP && run.length > 1) add(run.at(-1)!, run[0]);
      run = [];
      continue;
    }
    const n = run.push(vertex);
    if (n < size) continue;
    if (mode === GL.TRIANGLE_FAN) add(run[0], run[n - 2], vertex);
    else if (mode === GL.TRIANGLE_STRIP && n % 2 === 0) add(run[n - 2], run[n - 3], vertex);
    else if (mode !== LIST_MODES[size] || n % size === 0) add(...run.slice(-size));
  }
  return { vertices: [...places.keys()], corners };
}
