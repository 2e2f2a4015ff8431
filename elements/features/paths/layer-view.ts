import type { Frame } from '../../../src/render/frame.js';
import { IDENTITY, type Space } from '../space/index.js';

/** How far a line may stray from its curve, in pixels, at the low end of a level of detail. */
const TOLERANCE = 0.17;
const MOST_STRETCH = 16;
/** Places in clip space, at which to look for the layer in 3D. */
const PROBES = [-0.5, 0.5].flatMap((x) => [-0.5, 0.5].map((y) => [x, y]));

/** Scales step by half an octave, so that a zoom seldom needs new triangles. */
const level = (scale: number, ratio: number): number =>
  ratio * 2 ** (Math.floor(2 * Math.log2(scale / ratio) + 0.05) / 2);

/** How a layer lies in its viewport: the detail that it needs, and the part that can be seen. */
export class LayerView {
  /** In local units; see `Mesh`. `pixel` is the least that a pixel measures, or 0 in 3D. */
  tolerance = NaN;
  fringe = NaN;
  pixel = 0;
  /** The middle of the viewport, and how far it reaches from there, in local units. */
  centerX = 0;
  centerY = 0;
  reachX = Infinity;
  reachY = Infinity;

  /** `margin` pixels round the viewport count as seen. */
  measure(space: Space, frame: Frame, margin: number): void {
    const m = space.toClip(frame);
    const size = space.pixelSize(frame);
    const ratio = space.pixelRatio(frame);
    const halfWidth = size[0] / 2;
    const halfHeight = size[1] / 2;
    const a = m[0] * halfWidth;
    const b = m[1] * halfHeight;
    const c = m[4] * halfWidth;
    const d = m[5] * halfHeight;
    // The singular values are the sum and the difference of these two.
    const turn = Math.sqrt((a + d) ** 2 + (b - c) ** 2) / 2;
    const flip = Math.sqrt((a - d) ** 2 + (b + c) ** 2) / 2;
    // In perspective there is no one scale, so leave room both ways.
    const most = space.isFlat ? turn + flip : space.pixelsPerUnit(frame) * this.focus(m) * 2;
    const least = space.isFlat ? Math.max(Math.abs(turn - flip), most / MOST_STRETCH) : most / 4;
    this.tolerance = TOLERANCE / level(most, ratio);
    this.fringe = 0.5 / level(least, ratio);
    if (!space.isFlat) return;

    const area = Math.abs(a * d - b * c);
    const across = halfWidth + margin;
    const down = halfHeight + margin;
    this.pixel = 1 / most;
    this.reachX = (Math.abs(d) * across + Math.abs(c) * down) / area;
    this.reachY = (Math.abs(b) * across + Math.abs(a) * down) / area;
    // In `m`, the camera's place is already multiplied by its zoom, and so has lost its last digits.
    const { camera, eye } = space.viewpoint;
    if (camera) this.centerOn(space.transform?.matrix ?? IDENTITY, eye[0], eye[1]);
    else this.centerOn(m, 0, 0);
  }

  /** Puts the centre at the point of the layer that a matrix takes to x, y. */
  private centerOn(m: ArrayLike<number>, x: number, y: number): void {
    const a = m[0] - x * m[3];
    const b = m[1] - y * m[3];
    const c = m[4] - x * m[7];
    const d = m[5] - y * m[7];
    const right = x * m[15] - m[12];
    const down = y * m[15] - m[13];
    this.centerX = (d * right - c * down) / (a * d - b * c);
    this.centerY = (a * down - b * right) / (a * d - b * c);
  }

  /**
   * In 3D, puts the centre at the layer's origin or, if that is well out of sight, at a near place
   * that is in sight. Returns how much larger things look there than at the origin.
   */
  private focus(m: Float64Array): number {
    let [x, y, nearest] = [0, 0, Infinity];
    if (Math.max(Math.abs(m[12]), Math.abs(m[13])) > 2 * m[15]) {
      for (const [across, up] of PROBES) {
        this.centerOn(m, across, up);
        const depth = m[3] * this.centerX + m[7] * this.centerY + m[15];
        if (depth > 0 && depth < nearest) [x, y, nearest] = [this.centerX, this.centerY, depth];
      }
    }
    this.centerX = x;
    this.centerY = y;
    return nearest < Infinity ? (Math.abs(m[15]) || 1) / nearest : 1;
  }

  /** Whether all that the other sees is in this. */
  holds({ centerX, centerY, reachX, reachY }: LayerView): boolean {
    return (
      Math.abs(centerX - this.centerX) + reachX <= this.reachX &&
      Math.abs(centerY - this.centerY) + reachY <= this.reachY
    );
  }

  surround(view: LayerView, slack: number): void {
    this.centerX = view.centerX;
    this.centerY = view.centerY;
    this.reachX = view.reachX * slack;
    this.reachY = view.reachY * slack;
  }

  /** A transform may squash the layer to nothing. */
  get isVisible(): boolean {
    return this.fringe > 0 && Number.isFinite(this.fringe + this.centerX + this.centerY);
  }
}
