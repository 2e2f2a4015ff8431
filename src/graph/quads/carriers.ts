import type { Env } from '../env.js';
import type { SceneNode } from '../scene-node.js';
import {
  compose,
  keepsFlat,
  newMatrix,
  RADIANS,
  TRANSFORM,
  type TransformValues,
} from '../space/transform.js';

/**
 * A carrier is a small 2D transform right around a shape or a label. It goes into their records, so
 * that neighbours under different carriers share a draw. A large one is cheaper as a uniform.
 */
export const MOST_CARRIED = 16;
export const MOST_CARRIERS = 8;

export interface Placement {
  x: number;
  y: number;
  rotation: number;
  scale?: readonly number[];
}

const isSetting = ({ tag }: SceneNode): boolean => tag.kind === 'setting';

function carries({ tag, children, values }: SceneNode): boolean {
  const { position, matrix } = values as TransformValues;
  return (
    tag.name === 'model-transform' &&
    children.length <= MOST_CARRIED &&
    keepsFlat(values as TransformValues) &&
    !(position?.length === 3 && position[2]) &&
    !(matrix && matrix.length > 6) &&
    !children.some(isSetting)
  );
}

export function countCarriers(node: SceneNode): number {
  if (node.children.some(isSetting)) return 0;
  let count = 0;
  while (count < MOST_CARRIERS && node.parent && carries((node = node.parent))) count++;
  return count;
}

/** The environment outside this many carriers. */
export const outside = (env: Env, carriers: number): Env =>
  carriers ? outside(env.get(TRANSFORM)!.outer, carriers - 1) : env;

const carrier = newMatrix();

/** Writes a tag's own placement under that of its carriers, as the six numbers of a 2D matrix. */
export function placementOf(out: Float64Array, node: SceneNode, carriers: number): void {
  const { x, y, rotation, scale } = node.values as Placement;
  const cos = rotation ? Math.cos(rotation * RADIANS) : 1;
  const sin = rotation ? Math.sin(rotation * RADIANS) : 0;
  const scaleX = scale ? scale[0] : 1;
  const scaleY = scale ? scale[scale.length - 1] : 1;
  out[0] = cos * scaleX;
  out[1] = sin * scaleX;
  out[2] = -sin * scaleY;
  out[3] = cos * scaleY;
  out[4] = x;
  out[5] = y;
  while (carriers-- && node.parent) {
    compose(carrier, (node = node.parent).values as TransformValues);
    for (let i = 0; i < 6; i += 2) {
      const across = out[i];
      out[i] = carrier[0] * across + carrier[4] * out[i + 1];
      out[i + 1] = carrier[1] * across + carrier[5] * out[i + 1];
    }
    out[4] += carrier[12];
    out[5] += carrier[13];
  }
}
