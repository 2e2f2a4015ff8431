import {
  type Env,
  GL,
  RecordTable,
  type SceneNode,
  type StateValue,
  SURFACE,
} from '../../../src/index.js';
import { defines, type LocalView, withUniforms } from '../layer-2d/index.js';
import type { QuadStyle } from '../quads/index.js';
import { type CameraInScope, IDENTITY } from '../space/index.js';
import { glyphQuads } from './label.glsl.js';

/** Under a 3D camera, y runs up. */
export const isUpright = (camera: CameraInScope | undefined): boolean => camera?.isFlat === false;

export const depthTestIn = (env: Env): StateValue | undefined =>
  env.find<StateValue>('state', 'depth-func');

/** Which way a fragment's depth must go for it to win the test. */
function winningWay(func: number): number {
  if (func === GL.LESS || func === GL.LEQUAL) return -1;
  return func === GL.GREATER || func === GL.GEQUAL ? 1 : 0;
}

/** Writes the uniform `se_sizes`. */
function measure(out: Float64Array, view: LocalView): void {
  const { space, toClip: m, half, pixelRatio } = view;
  const model = space.transform?.matrix ?? IDENTITY;
  const camera = space.viewpoint.toClip;
  const zoom = Math.hypot(camera[1], camera[5], camera[9]) * half[1];
  const [x, y] = [0, 4].map((i) =>
    !space.isFlat
      ? zoom * Math.hypot(model[i], model[i + 1], model[i + 2])
      : Math.hypot(m[i] * half[0], m[i + 1] * half[1]),
  );
  out[0] = x && pixelRatio / x;
  out[1] = y && pixelRatio / y;
  out[2] = Math.max(x, y);
  out[3] = pixelRatio;
}

/**
 * How labels are drawn that do more than lie in a 2D picture. They keep their records, so that one label
 * can be replayed under any camera, and have a second texture of anchors, which the others never pay for.
 */
export class SpatialStyle implements QuadStyle {
  readonly quads = glyphQuads;
  readonly draws: QuadStyle['draws'] = new Map();
  readonly anchors: RecordTable;
  private floats: Float32Array = new Float32Array(0);

  constructor(owner: RecordTable['owner']) {
    this.anchors = new RecordTable(owner, 'rgba32ui');
  }

  /** Readies the anchors of some records for writing. */
  reserve(first: number, end: number): void {
    const { anchors } = this;
    anchors.grow(end);
    anchors.touch(first, end);
    if (this.floats.buffer !== anchors.data.buffer)
      this.floats = new Float32Array(anchors.data.buffer);
  }

  write(record: number, x: number, y: number, z: number, flags: number): void {
    const { floats } = this;
    floats[4 * record] = x;
    floats[4 * record + 1] = y;
    floats[4 * record + 2] = z;
    floats[4 * record + 3] = flags;
  }

  extend(env: Env, node: SceneNode, view: LocalView): [Env, string] {
    const test = depthTestIn(env);
    const step = env.get(SURFACE)!.depthFormat?.name === 'depth16' ? 2 ** -16 : 2 ** -23;
    env = withUniforms(this.anchors.bindIn(env, 'anchors'), node, view.space.reads, {
      se_sizes: (out, frame) => measure(out, view.update(frame)),
    });
    if (test) {
      env = withUniforms(env, node, test.cause ? [test.cause as SceneNode] : [], {
        se_lift: (out) => out.set([winningWay(test.args[0]), step]),
      });
    }
    return [
      env,
      defines({ SPATIAL: true, UPRIGHT: isUpright(view.space.viewpoint.camera), LIFTED: test }),
    ];
  }
}
