import { key } from '../../../src/index.js';

/** What turns the `position` of a mesh that is quantized, or far from the origin, back into its own coordinates. */
export interface Unpacking {
  id: number;
  position: unknown;
  matrix: Float64Array;
}

export const UNPACKING = key<Unpacking>('uniform', 'unpacking');
