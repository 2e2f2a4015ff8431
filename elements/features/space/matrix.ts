import { mat4 } from 'gl-matrix';

export const newMatrix = (): Float64Array => mat4.identity(new Float64Array(16)) as Float64Array;
export const IDENTITY = newMatrix();
export const RADIANS = Math.PI / 180;

/** Where the numbers of a 2D matrix go in a 4 × 4 one, by how many there are. */
export const PLACES: Record<number, number[] | undefined> = {
  6: [0, 1, 4, 5, 12, 13],
  9: [0, 1, 3, 4, 5, 7, 12, 13, 15],
};
