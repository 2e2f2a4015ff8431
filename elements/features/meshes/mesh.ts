/** Triangles, counter-clockwise from outside. Each vertex has 3, 3, 2 and, if any, 3 numbers. */
export interface Mesh {
  position: number[];
  normal: number[];
  uv: number[];
  color?: number[];
  indices: number[];
}

export const emptyMesh = (): Mesh => ({ position: [], normal: [], uv: [], indices: [] });

/** The smallest cube around some points: its middle, and half its side. */
export function cubeAround(position: number[]): { center: number[]; radius: number } {
  const least = [Infinity, Infinity, Infinity];
  const most = least.map((bound) => -bound);
  position.forEach((number, i) => {
    least[i % 3] = Math.min(least[i % 3], number);
    most[i % 3] = Math.max(most[i % 3], number);
  });
  return {
    center: least.map((bound, i) => (bound + most[i]) / 2),
    radius: Math.max(...most.map((bound, i) => bound - least[i])) / 2 || 1,
  };
}

/**
 * A point for a mesh to count from, if it is so far from the origin, for its size, that floats would
 * spoil it. An axis along which they would not, as is usual for heights, stays as it is.
 */
export function farOrigin(center: number[], radius: number): number[] | undefined {
  const isFar = (distance: number) => distance > radius * (distance > 1e4 ? 64 : 4096);
  const origin = center.map((at) => (isFar(Math.abs(at)) ? at : 0));
  return origin.some(Boolean) ? origin : undefined;
}

/** Triples within -1…1 as normalized shorts. Each is padded to four, as some GPUs would do by copying. */
export function packTriples(numbers: number[]): Int16Array {
  const packed = new Int16Array((numbers.length / 3) * 4);
  numbers.forEach((number, i) => (packed[i + Math.floor(i / 3)] = Math.round(number * 32767)));
  return packed;
}

/** Undoes `packTriples`, and then scales and moves each triple by a matrix. */
export function unpackTriples(packed: ArrayLike<number>, matrix: Float64Array): Float64Array {
  return Float64Array.from(
    { length: (packed.length / 4) * 3 },
    (_, i) => (packed[i + Math.floor(i / 3)] / 32767) * matrix[0] + matrix[12 + (i % 3)],
  );
}
