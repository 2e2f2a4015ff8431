import { mat4, quat, vec3 } from 'gl-matrix';
import { type Env, type SceneNode, tick } from '../../../src/index.js';
import { newMatrix, PLACES, RADIANS, type Transform, TRANSFORM } from '../space/index.js';

export interface TransformValues {
  position?: readonly number[];
  rotation?: readonly number[];
  scale?: readonly number[];
  matrix?: readonly number[];
}

const turn = new Float64Array(4);
const shift = new Float64Array(3);
const stretch = new Float64Array(3);
const given = newMatrix();
const NONE = [0];
const ONE = [1];

export function compose(out: Float64Array, values: TransformValues): void {
  const { position = NONE, rotation = NONE, scale = ONE, matrix } = values;
  for (let i = 0; i < 3; i++) {
    shift[i] = i < position.length ? position[i] : 0;
    stretch[i] = i < scale.length ? scale[i] : scale.length > 1 ? 1 : scale[0];
  }
  if (rotation.length === 1) {
    const half = (rotation[0] * RADIANS) / 2;
    quat.set(turn, 0, 0, Math.sin(half), Math.cos(half));
  } else if (rotation.length === 3)
    quat.fromEuler(turn, rotation[0], rotation[1], rotation[2], 'xyz');
  else {
    vec3.normalize(turn, rotation);
    quat.setAxisAngle(turn, turn, vec3.length(turn) && rotation[3] * RADIANS);
  }
  mat4.fromRotationTranslationScale(out, turn, shift, stretch);
  if (!matrix) return;
  const places = PLACES[matrix.length];
  mat4.identity(given);
  for (let i = 0; i < matrix.length; i++) given[places?.[i] ?? i] = matrix[i];
  mat4.multiply(out, out, given);
}

/** Whether it keeps the plane of x and y facing the viewer. */
export const keepsFlat = ({ rotation: r, matrix: m }: TransformValues): boolean =>
  !(r && r.length > 1 && (r[0] || r[1])) &&
  !(m && (m.length === 9 ? m[2] || m[5] : m.length > 9 && (m[2] || m[3] || m[6] || m[7])));

/** One transform tag under the transforms around it. A replayed tag has several. */
export class ModelTransform implements Transform {
  readonly id = tick();
  readonly matrix = newMatrix();
  readonly isFlat: boolean;
  readonly parent: Transform | undefined;
  private composedAt = -1;

  constructor(
    readonly node: SceneNode<TransformValues>,
    readonly outer: Env,
  ) {
    const parent = (this.parent = outer.get(TRANSFORM));
    this.isFlat = keepsFlat(node.values) && parent?.isFlat !== false;
  }

  update(): number {
    const { node, parent, matrix } = this;
    const changedAt = parent ? Math.max(parent.update(), node.changedAt) : node.changedAt;
    if (changedAt !== this.composedAt) {
      this.composedAt = changedAt;
      compose(matrix, node.values);
      if (parent) mat4.multiply(matrix, parent.matrix, matrix);
    }
    return changedAt;
  }
}
