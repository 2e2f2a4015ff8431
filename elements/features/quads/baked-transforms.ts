import type { Env, SceneNode } from '../../../src/index.js';
import { newMatrix, RADIANS, TRANSFORM } from '../space/index.js';
import { compose, keepsFlat, modelTransform, type TransformValues } from '../transforms/index.js';

/**
 * A baked transform is a small 2D transform right around a shape or a label. It goes into their records, so
 * that neighbours under different transforms share a draw. A large one is cheaper as a uniform.
 */
export const MOST_BAKED_CHILDREN = 16;
export const MOST_BAKED_DEPTH = 8;

export interface Placement {
  x: number;
  y: number;
  rotation: number;
  scale?: readonly number[];
}

const isSetting = ({ tag }: SceneNode): boolean => tag.kind === 'setting';

function canBake(node: SceneNode): boolean {
  if (!node.is(modelTransform)) return false;
  const { children, values } = node;
  const { position, matrix } = values;
  return (
    children.length <= MOST_BAKED_CHILDREN &&
    keepsFlat(values) &&
    !(position?.length === 3 && position[2]) &&
    !(matrix && matrix.length > 6) &&
    !children.some(isSetting)
  );
}

export function countBakedTransforms(node: SceneNode): number {
  if (node.children.some(isSetting)) return 0;
  let count = 0;
  while (count < MOST_BAKED_DEPTH && node.parent && canBake((node = node.parent))) count++;
  return count;
}

/** The environment outside this many baked transforms. */
export const outside = (env: Env, bakedDepth: number): Env =>
  bakedDepth ? outside(env.get(TRANSFORM)!.outer, bakedDepth - 1) : env;

const matrix = newMatrix();

/**
 * Writes a tag's own placement under that of its baked transforms: the six numbers of a 2D matrix, and
 * the factor for z.
 */
export function placementOf(out: Float64Array, node: SceneNode, bakedDepth: number): void {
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
  out[6] = 1;
  while (bakedDepth-- && node.parent) {
    compose(matrix, (node = node.parent).values as TransformValues);
    for (let i = 0; i < 6; i += 2) {
      const across = out[i];
      out[i] = matrix[0] * across + matrix[4] * out[i + 1];
      out[i + 1] = matrix[1] * across + matrix[5] * out[i + 1];
    }
    out[4] += matrix[12];
    out[5] += matrix[13];
    out[6] *= matrix[10];
  }
}
