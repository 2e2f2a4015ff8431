import { type Mesh, signedArea, VERTEX_WORDS } from './mesh.js';

/** A height, in fringes. Software rasterisers round corners to a sixteenth of a pixel. */
const SLIVER = 0.15;

const next = (corner: number): number => corner + (corner % 3 < 2 ? 1 : -2);

/**
 * Rounding can turn a sliver over onto its neighbours, and so paint a pixel three times. This swaps
 * an edge of each for the other diagonal, where that makes it less thin.
 */
export function mendSlivers({ floats: p, indices, indexCount, fringe }: Mesh, first: number): void {
  const apart = (a: number, b: number) => (p[a] - p[b]) ** 2 + (p[a + 1] - p[b + 1]) ** 2;
  const height = (a: number, b: number, c: number) => {
    a = indices[a] * VERTEX_WORDS;
    b = indices[b] * VERTEX_WORDS;
    c = indices[c] * VERTEX_WORDS;
    return signedArea(p, a, b, c) / Math.sqrt(Math.max(apart(a, b), apart(b, c), apart(c, a)));
  };
  const key = (from: number, to: number) => indices[from] * 2 ** 26 + indices[to];
  /** The corner at which each edge starts. */
  const edges = new Map<number, number>();
  const slivers: number[] = [];
  const note = (at: number) => {
    for (let i = at; i < at + 3; i++) edges.set(key(i, next(i)), i);
    if (height(at, at + 1, at + 2) < SLIVER * fringe) slivers.push(at);
  };
  for (let at = first; at < indexCount; at += 3) note(at);

  for (const at of slivers) {
    // Where corners coincide, swaps could go round in a circle.
    if (slivers.length > indexCount - first) return;
    for (let a = at; a < at + 3; a++) {
      const b = next(a);
      const twin = edges.get(key(b, a));
      if (twin === undefined) continue;
      const [c, d] = [next(b), next(next(twin))];
      if (edges.has(key(c, d))) continue;
      const before = Math.min(height(a, b, c), height(b, a, d));
      const after = Math.min(height(a, d, c), height(b, c, d));
      if (before >= SLIVER * fringe || !(after > Math.max(before * 1.01, 0))) continue;
      edges.delete(key(a, b));
      edges.delete(key(b, a));
      indices[b] = indices[d];
      indices[next(twin)] = indices[c];
      note(at);
      note(twin - (twin % 3));
      break;
    }
  }
}
