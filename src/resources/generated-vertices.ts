export interface Generation {
  vertices: number;
  generate?: 'zero' | 'random' | 'grid';
  seed?: number;
  /** For each component, or one for all. */
  min?: readonly number[];
  max?: readonly number[];
}

/** Numbers from 0 up to 1 that depend only on the seed. */
export function seededRandom(seed: number): () => number {
  return () => {
    seed = (seed + 0x9e3779b9) | 0;
    let bits = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 8) / 2 ** 24;
  };
}

const hash = (text: string): number =>
  [...text].reduce((sum, char) => Math.imul(sum, 31) + char.charCodeAt(0), 7);

/**
 * Starting values for vertices of `size` numbers. A grid gives the centres of equal cells, row by
 * row, over as many as three components.
 */
export function generateVertices(
  { vertices, generate = 'zero', seed = 0, min = [0], max = [1] }: Generation,
  size: number,
  salt = '',
): Float32Array | Float64Array {
  // A narrow range far from 0 has few floats in it.
  const isNarrow = min.some(
    (low, axis) => Math.abs(max[axis % max.length] - low) * 16 < Math.abs(low),
  );
  const numbers = new (isNarrow ? Float64Array : Float32Array)(vertices * size);
  if (generate === 'zero') return numbers;
  const random = seededRandom(Math.imul(seed + 1, 0x632be5ab) ^ hash(salt));
  const axes = Math.min(size, 3);
  const side = Math.ceil(vertices ** (1 / axes) - 1e-9);
  for (let vertex = 0, i = 0; vertex < vertices; vertex++) {
    for (let axis = 0, cell = vertex; axis < size; axis++, cell = Math.floor(cell / side)) {
      const share =
        generate === 'random' ? random() : axis < axes ? ((cell % side) + 0.5) / side : 0;
      const low = min[axis % min.length];
      numbers[i++] = low + share * (max[axis % max.length] - low);
    }
  }
  return numbers;
}
