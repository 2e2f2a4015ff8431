import { mat3, mat4 } from 'gl-matrix';
import type { Fill, Frame } from '../../../src/index.js';
import type { LocalView } from '../layer-2d/index.js';
import { IDENTITY, newMatrix } from '../space/index.js';
import { dashPattern, type LineValues } from './line-values.js';

const BLACK = [0, 0, 0, 1];
const metric = newMatrix();

/** Where the viewport's middle is in its surface, and device pixels to a CSS pixel. */
function writePlace(out: Float64Array, { space, half, pixelRatio }: LocalView): void {
  for (let k = 0; k < 2; k++) out[k] = (space.viewpoint.viewport?.args[k] ?? 0) + half[k];
  out[2] = pixelRatio;
}

/** The depth of a step toward the camera that is as long as a pixel is wide, times w. */
function depthOfPixel({ space, half }: LocalView): number {
  const { projection: p } = space.viewpoint;
  return Math.abs((p[11] ? p[14] : p[10]) / (p[5] * half[1]));
}

/** What to multiply normals by, so that they are square to their surface after the transforms. */
function writeNormalMatrix(out: Float64Array, { space }: LocalView): void {
  const model = space.transform?.matrix ?? IDENTITY;
  mat3.fromMat4(out, model);
  mat3.multiply(out, mat3.transpose(metric, out), out);
  mat3.adjoint(out, out);
  const trace = out[0] + out[4] + out[8];
  if (trace) mat3.multiplyScalar(out, out, 1 / trace);
  else mat3.identity(out);
}

/** The starts of up to four dashes and then their lengths, in device pixels. */
function writeDashes(out: Float64Array, pattern: readonly number[], pixelRatio: number): void {
  out.fill(0);
  let start = 0;
  for (let i = 0; i < pattern.length; i += 2) {
    out[i / 2] = start * pixelRatio;
    out[4 + i / 2] = pattern[i] * pixelRatio;
    start += pattern[i] + pattern[i + 1];
  }
}

/** How the points of one tag reach the screen. */
export class LineView {
  private readonly matrix = newMatrix();
  private readonly pattern: readonly number[];

  /** `unpacking` scales and moves the positions of a quantized mesh back to their own. */
  constructor(
    readonly local: LocalView,
    private readonly values: LineValues,
    private readonly unpacking = IDENTITY,
  ) {
    this.pattern = dashPattern(values) ?? [];
  }

  /** The length of the dash pattern, in device pixels. */
  get period(): number {
    return this.pattern.reduce((sum, length) => sum + length, 0) * this.local.pixelRatio || 1;
  }

  /** From the numbers in the buffer to clip space. */
  get toClip(): Float64Array {
    const { matrix, local } = this;
    mat4.multiply(matrix, local.toClip, this.unpacking);
    return this.flatten(matrix);
  }

  /** In 2D, a point's third number is no depth. */
  private flatten(matrix: Float64Array): Float64Array {
    if (this.local.space.isFlat) matrix[10] = 0;
    return matrix;
  }

  uniforms(): Record<string, Fill> {
    const { local, values, unpacking } = this;
    const shared = local.uniforms();
    const seen = (frame: Frame) => local.update(frame);
    return {
      ...shared,
      se_toClip: (out, frame) => {
        shared.se_toClip(out, frame);
        this.flatten(out);
      },
      se_origin: (out, frame) => {
        const { anchor } = seen(frame);
        for (let k = 0; k < 3; k++) {
          const at = anchor[k] - unpacking[12 + k];
          out[k] = Math.fround(at);
          out[3 + k] = at - out[k] + anchor[3 + k];
        }
      },
      se_place: (out, frame) => writePlace(out, seen(frame)),
      se_sizes: (out, frame) => {
        out[0] = values.width ?? 1;
        out[1] = values.length;
        out[2] = unpacking[0];
        out[3] = depthOfPixel(seen(frame));
      },
      se_color: (out) => out.set(values.color ?? BLACK),
      se_normalMatrix: (out, frame) => writeNormalMatrix(out, seen(frame)),
      se_dashes: (out, frame) => writeDashes(out, this.pattern, seen(frame).pixelRatio),
      se_period: (out) => (out[0] = this.period),
    };
  }
}
