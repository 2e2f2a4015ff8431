import { mat4, vec3 } from 'gl-matrix';
import type { Env } from '../../../src/compile/env.js';
import type { Frame } from '../../../src/render/frame.js';
import type { Scene } from '../../../src/scene/scene.js';
import type { Changeable } from '../../../src/scene/ticks.js';
import { newMatrix } from './matrix.js';
import { type Transform, TRANSFORM } from './transform.js';
import { Viewpoint } from './viewpoint.js';

const point = new Float64Array(3);
const inverse = newMatrix();

/** Changes a matrix to take points that count from an anchor; see `findAnchor`. */
export function measureFrom(anchor: Float32Array, matrix: Float64Array): void {
  for (let k = 0; k < 3; k++) point[k] = anchor[k] + anchor[3 + k];
  mat4.translate(matrix, matrix, point);
}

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

  /**
   * Writes a local point near all that is in view, as three floats and then their remainders: the
   * middle of the view in 2D, and the camera in 3D. Shaders measure from it, so their floats stay small.
   */
  findAnchor(out: Float32Array, frame: Frame): void {
    const m = this.toClip(frame);
    const { transform, viewpoint } = this;
    point.fill(0);
    if (this.isFlat) {
      const area = m[0] * m[5] - m[1] * m[4];
      point[0] = (m[4] * m[13] - m[5] * m[12]) / area;
      point[1] = (m[1] * m[12] - m[0] * m[13]) / area;
    } else if (!transform) point.set(viewpoint.eye);
    else if (mat4.invert(inverse, transform.matrix))
      vec3.transformMat4(point, viewpoint.eye, inverse);
    for (let k = 0; k < 3; k++) {
      // A transform that flattens everything leaves no such point.
      if (!Number.isFinite(Math.fround(point[k]))) point[k] = 0;
      out[k] = point[k];
      out[3 + k] = point[k] - out[k];
    }
  }

  /** The viewport, in device pixels. */
  pixelSize(frame: Frame): readonly [number, number] {
    this.viewpoint.update(frame);
    return this.viewpoint.pixelSize;
  }

  /** Device pixels to a CSS pixel; 1 in a target with a size of its own. */
  pixelRatio(frame: Frame): number {
    this.viewpoint.update(frame);
    return this.viewpoint.pixelRatio;
  }

  /** Device pixels to a local unit: along the most stretched axis, and in 3D at the local origin. */
  pixelsPerUnit(frame: Frame): number {
    const m = this.toClip(frame);
    const { pixelSize } = this.viewpoint;
    let most = 0;
    for (let i = 0; i < (this.isFlat ? 8 : 12); i += 4)
      most = Math.max(most, (m[i] * pixelSize[0]) ** 2 + (m[i + 1] * pixelSize[1]) ** 2);
    return Math.sqrt(most) / 2 / (Math.abs(m[15]) || 1);
  }
}
