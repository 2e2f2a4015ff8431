import {
  type BufferStore,
  type Env,
  type SceneNode,
  Service,
  type Stream,
} from '../../../src/index.js';
import type { PointList } from './point-list.js';

/** Lets the shader that draws sprites as quads fetch the numbers of its buffers by index. */
export const LARGE_SPRITES = new Service<{
  /** Takes the place of the vertex shader's inputs. */
  glslFor(streams: readonly Stream[]): string;
  bindIn(env: Env, node: SceneNode, streams: readonly Stream[]): Env;
}>('large-sprites', 'sprites this large need');

/** Keeps an index buffer filled with the vertices that may be in view. */
export interface Culler {
  /** Lists those of the first `count` points that may lie within the planes, unless they are too many to pay. */
  cull(points: PointList, planes: Float64Array, count: number, corners: number): boolean;
  /** Lets go of the points, which are no longer still. */
  forget(): void;
}

export const SPRITE_CULLING = new Service<(list: BufferStore) => Culler>(
  'sprite-culling',
  'culling sprites needs',
);
