import type { Frame } from '../frame.js';
import type { Space } from '../space/space.js';

/** How far a line may stray from its curve, in pixels, at the low end of a level of detail. */
const TOLERANCE = 0.17;
const MOST_STRETCH = 16;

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
    const most = space.isFlat ? turn + flip : space.pixelsPerUnit(frame) * 2;
    const least = space.isFlat ? Math.max(Math.abs(turn - flip), most / MOST_STRETCH) : most / 4;
    this.tolerance = TOLERANCE / level(most, ratio);
    this.fringe = 0.5 / level(least, ratio);
    if (!space.isFlat) return;

    const area = a * d - b * c;
    const x = m[12] * halfWidth;
    const y = m[13] * halfHeight;
    const across = halfWidth + margin;
    const down = halfHeight + margin;
    this.pixel = 1 / most;
    this.centerX = (c * y - d * x) / area;
    this.centerY = (b * x - a * y) / area;
    this.reachX = (Math.abs(d) * across + Math.abs(c) * down) / Math.abs(area);
    this.reachY = (Math.abs(b) * across + Math.abs(a) * down) / Math.abs(area);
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
