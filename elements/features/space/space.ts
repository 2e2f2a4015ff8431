import { mat4 } from 'gl-matrix';
import type { Changeable, Env, Frame, Scene } from '../../../src/index.js';
import { newMatrix } from './matrix.js';
import { type Transform, TRANSFORM } from './transform.js';
import { Viewpoint } from './viewpoint.js';

/** The transforms, camera and viewport at one place in the tree, for the built-in shapes. */
export class Space {
  readonly reads: Changeable[];
  /** No 3D camera and no 3D transform. When that changes, the shape is compiled again. */
  readonly isFlat: boolean;
  /** Two spaces are the same if both of these are. */
  readonly transform: Transform | undefined;
  readonly viewpoint: Viewpoint;
  private matrix: Float64Array | undefined = undefined;
  private multipliedAt = -1;

  /** Throws if the camera in scope is broken. */
  constructor(env: Env, scene: Scene) {
    const transform = (this.transform = env.get(TRANSFORM));
    const { reads, camera } = (this.viewpoint = Viewpoint.in(env, scene));
    this.reads = [...reads];
    for (let each = transform; each; each = each.parent) this.reads.push(each.node);
    this.isFlat = transform?.isFlat !== false && camera?.isFlat !== false;
  }

  /** A pan or zoom is under way. The canvas draws once more when it ends. */
  get inGesture(): boolean {
    return this.viewpoint.camera?.inGesture ?? false;
  }

  /** A tick that rises whenever any other answer changes. */
  changedAt(frame: Frame): number {
    return Math.max(this.viewpoint.update(frame), this.transform?.update() ?? 0);
  }

  /** Local coordinates to clip space, column by column. The array is shared: do not write to it. */
  toClip(frame: Frame): Float64Array {
    const { transform, viewpoint } = this;
    const changedAt = this.changedAt(frame);
    if (!transform) return viewpoint.toClip;
    const matrix = (this.matrix ??= newMatrix());
    if (changedAt !== this.multipliedAt) mat4.multiply(matrix, viewpoint.toClip, transform.matrix);
    this.multipliedAt = changedAt;
    return matrix;
  }
}
