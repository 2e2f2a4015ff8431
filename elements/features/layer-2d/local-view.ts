import { mat4, vec3 } from 'gl-matrix';
import type { Fill, Frame } from '../../../src/index.js';
import { IDENTITY, newMatrix, type Space } from '../space/index.js';

const inverse = newMatrix();
const point = new Float64Array(3);

/** Writes the point of the plane z = 0 that a matrix takes to x, y. */
export function unproject(out: Float64Array, m: Float64Array, x: number, y: number): void {
  const a = m[0] - x * m[3];
  const b = m[1] - y * m[3];
  const c = m[4] - x * m[7];
  const d = m[5] - y * m[7];
  const right = x * m[15] - m[12];
  const down = y * m[15] - m[13];
  out[0] = (d * right - c * down) / (a * d - b * c);
  out[1] = (a * down - b * right) / (a * d - b * c);
}

/** How a tag's own coordinates lie in the viewport, as of the last `update`. */
export class LocalView {
  /** Local coordinates to clip space, column by column. The array is shared: do not write to it. */
  toClip = IDENTITY;
  /** In 2D, a 2 × 2 matrix from clip space to local distances from `center`. */
  readonly toLocal = new Float64Array(4);
  /** Half the viewport, in device pixels. */
  readonly half = new Float64Array(2);
  /** Device pixels to a CSS pixel; 1 in a target with a size of its own. */
  pixelRatio = 1;
  /** Device pixels to a local unit: along the most stretched axis, and in 3D at the local origin. */
  pixelsPerUnit = 1;
  /** A local point near all that is in view: the middle of the view in 2D, and the camera in 3D. */
  readonly center = new Float64Array(3);
  /** A transform flattens everything, which leaves no such point. */
  isCollapsed = false;
  /** A tick that rises whenever any of these changes. */
  changedAt = -1;
  /** `center` as three floats and their remainders. Shaders measure from it, so their floats stay small. */
  readonly anchor = new Float32Array(6);

  /** With `isPlanar`, all that it draws has a z of 0. */
  constructor(
    readonly space: Space,
    private readonly isPlanar = false,
  ) {}

  update(frame: Frame): this {
    const { space, half } = this;
    const changedAt = space.changedAt(frame);
    if (changedAt === this.changedAt) return this;
    this.changedAt = changedAt;
    const m = (this.toClip = space.toClip(frame));
    for (let k = 0; k < 2; k++) half[k] = space.viewpoint.pixelSize[k] / 2;
    this.pixelRatio = space.viewpoint.pixelRatio;
    let most = 0;
    for (let i = 0; i < (space.isFlat ? 8 : 12); i += 4)
      most = Math.max(most, (m[i] * half[0]) ** 2 + (m[i + 1] * half[1]) ** 2);
    this.pixelsPerUnit = Math.sqrt(most) / (Math.abs(m[15]) || 1);

    const { toLocal } = this;
    const area = m[0] * m[5] - m[1] * m[4];
    toLocal[0] = m[5] / area;
    toLocal[1] = -m[1] / area;
    toLocal[2] = -m[4] / area;
    toLocal[3] = m[0] / area;
    this.findCenter();
    return this;
  }

  private findCenter(): void {
    const { space, center, anchor } = this;
    const { camera, eye } = space.viewpoint;
    const model = space.transform?.matrix ?? IDENTITY;
    center.fill(0);
    if (!space.isFlat) {
      if (mat4.invert(inverse, model)) vec3.transformMat4(center, eye, inverse);
    }
    // In `toClip`, the camera's place is already multiplied by its zoom, and so has lost its last digits.
    else if (camera) unproject(center, model, eye[0], eye[1]);
    else unproject(center, this.toClip, 0, 0);
    if (this.isPlanar) center[2] = 0;
    this.isCollapsed = !Number.isFinite(center[0] + center[1] + center[2]);
    if (this.isCollapsed) center.fill(0);
    for (let k = 0; k < 3; k++) {
      const at = Number.isFinite(Math.fround(center[k])) ? center[k] : 0;
      anchor[k] = at;
      anchor[3 + k] = at - anchor[k];
    }
  }

  /** Writes the matrix to clip space for points that count from the local point `origin`. */
  writeToClip(out: Float64Array, origin: Float64Array): void {
    const { toClip: m, center } = this;
    const isCentered = this.space.isFlat && !this.isCollapsed;
    out.set(m);
    // The centre lands on 0, 0. Counting from there, no large numbers have to cancel.
    for (let k = 0; k < 4; k++)
      out[12 + k] =
        isCentered && k < 2
          ? m[k] * (origin[0] - center[0]) + m[4 + k] * (origin[1] - center[1])
          : m[k] * origin[0] + m[4 + k] * origin[1] + m[8 + k] * origin[2] + m[12 + k];
  }

  /** The uniforms that `viewGlsl` declares. */
  uniforms(): Record<string, Fill> {
    return {
      se_toClip: (out, frame) => {
        const { anchor } = this.update(frame);
        for (let k = 0; k < 3; k++) point[k] = anchor[k] + anchor[3 + k];
        this.writeToClip(out, point);
      },
      se_origin: (out, frame) => out.set(this.update(frame).anchor),
      se_half: (out, frame) => out.set(this.update(frame).half),
    };
  }
}
