import { mat4 } from 'gl-matrix';
import { type Frame, inViewport } from '../../../src/index.js';
import { unproject } from '../layer-2d/index.js';
import { newMatrix, type Space } from '../space/index.js';
import { dot, moved, type Point } from './points.js';

/** Lets a point that was put on the very edge of the view count as inside. */
const EDGE = 1 + 1e-6;

/** How a handle's coordinates lay on the screen when it was last drawn. Pixels are CSS's, from the viewport's top left. */
export class Projection {
  private readonly matrix = newMatrix();

  constructor(private readonly space: Space) {}

  update(frame: Frame): this {
    mat4.copy(this.matrix, this.space.toClip(frame));
    return this;
  }

  /** With a `w` of 0, for a direction. */
  toClip([x, y, z = 0]: Point, w = 1): number[] {
    const m = this.matrix;
    return [0, 1, 2, 3].map((i) => m[i] * x + m[4 + i] * y + m[8 + i] * z + m[12 + i] * w);
  }

  shows(point: Point): boolean {
    const clip = this.toClip(point);
    return clip[3] > 0 && clip.every((each) => Math.abs(each) <= clip[3] * EDGE);
  }

  toPixels(point: Point): Point {
    const { width, height } = this.space.viewpoint;
    const [x, y, , w] = this.toClip(point);
    return [((1 + x / w) * width) / 2, ((1 - y / w) * height) / 2];
  }

  /** The pixels that a point moves by, for each unit in a direction. */
  rate(point: Point, direction: Point): Point {
    const { width, height } = this.space.viewpoint;
    const [x, y, , w] = this.toClip(point);
    const [dx, dy, , dw] = this.toClip(direction, 0);
    return [((dx * w - x * dw) * width) / (2 * w * w), ((y * dw - dy * w) * height) / (2 * w * w)];
  }

  /** The normal of the planes that face the viewer. */
  get facing(): Point {
    return [2, 6, 10].map((i) => this.matrix[i]);
  }

  /** The point that shows at a pixel, in the plane that two directions span. */
  onPlane(origin: Point, [u, v]: Point[], [x, y]: Point): Point {
    const { width, height } = this.space.viewpoint;
    const columns = [this.toClip(u, 0), this.toClip(v, 0), [0, 0, 0, 0], this.toClip(origin)];
    const amounts = new Float64Array(2);
    unproject(amounts, new Float64Array(columns.flat()), (2 * x) / width - 1, 1 - (2 * y) / height);
    return moved(moved(origin, u, amounts[0]), v, amounts[1]);
  }

  /** The point of a line that shows nearest to a pixel. */
  onLine(origin: Point, direction: Point, pixel: Point): Point {
    const rate = this.rate(origin, direction);
    const flat = dot(moved(pixel, this.toPixels(origin), -1), rate) / dot(rate, rate);
    const nearness = 1 - (flat * this.toClip(direction, 0)[3]) / this.toClip(origin)[3];
    // Past its vanishing point, a line has no points.
    return moved(origin, direction, nearness > 0 ? flat / nearness : NaN);
  }

  /** From shares of the canvas. */
  fromCanvas(shares: Point): Point {
    const { viewpoint } = this.space;
    const [across, down] = inViewport(shares, viewpoint);
    return [across * viewpoint.width, down * viewpoint.height];
  }

  /** To shares of the canvas. */
  toCanvas(pixel: Point): Point {
    const [start, end] = [this.fromCanvas([0, 0]), this.fromCanvas([1, 1])];
    return pixel.map((at, i) => (at - start[i]) / (end[i] - start[i]));
  }

  /** The nearest pixel that is in both the viewport and the canvas. */
  confined(pixel: Point): Point {
    const { width, height } = this.space.viewpoint;
    const [start, end] = [this.fromCanvas([0, 0]), this.fromCanvas([1, 1])];
    return pixel.map((at, i) => Math.min(Math.max(at, 0, start[i]), i ? height : width, end[i]));
  }
}
