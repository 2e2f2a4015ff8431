import { type Env, key, type SceneNode } from '../../../src/index.js';

/** One transform under the transforms around it. */
export interface Transform {
  readonly id: number;
  readonly node: SceneNode;
  /** Local to world coordinates, as of the last `update`. */
  readonly matrix: Float64Array;
  readonly isFlat: boolean;
  readonly parent: Transform | undefined;
  /** What is in scope around it. */
  readonly outer: Env;
  /** Brings the matrix up to date, and returns when it last changed. */
  update(): number;
}

/** It is among the uniforms, so that draws which differ only in it share a setup. */
export const TRANSFORM = key<Transform>('uniform', 'transform');
