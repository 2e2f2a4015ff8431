import { type LocalView, unproject } from '../layer-2d/index.js';

/** How far a line may stray from its curve, in pixels, at the low end of a level of detail. */
const TOLERANCE = 0.17;
const MOST_STRETCH = 16;
/** Places in clip space, at which to look for the layer in 3D. */
const PROBES = [-0.5, 0.5].flatMap((x) => [-0.5, 0.5].map((y) => [x, y]));
const probed = new Float64Array(2);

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
  measure(view: LocalView, margin: number): void {
    const { space, toClip: m, half, pixelRatio: ratio } = view;
    const a = m[0] * half[0];
    const b = m[1] * half[1];
    const c = m[4] * half[0];
    const d = m[5] * half[1];
    // The singular values are the sum and the difference of these two.
    const turn = Math.sqrt((a + d) ** 2 + (b - c) ** 2) / 2;
    const flip = Math.sqrt((a - d) ** 2 + (b + c) ** 2) / 2;
    // In perspective there is no one scale, so leave room both ways.
    const most = space.isFlat ? turn + flip : view.pixelsPerUnit * this.focus(m) * 2;
    const least = space.isFlat ? Math.max(Math.abs(turn - flip), most / MOST_STRETCH) : most / 4;
    this.tolerance = TOLERANCE / level(most, ratio);
    this.fringe = 0.5 / level(least, ratio);
    if (!space.isFlat) return;

    const { toLocal, center } = view;
    const across = 1 + margin / half[0];
    const down = 1 + margin / half[1];
    this.pixel = 1 / most;
    this.reachX = Math.abs(toLocal[0]) * across + Math.abs(toLocal[2]) * down;
    this.reachY = Math.abs(toLocal[1]) * across + Math.abs(toLocal[3]) * down;
    this.centerX = view.isCollapsed ? NaN : center[0];
    this.centerY = center[1];
  }

  /**
   * In 3D, puts the centre at the layer's origin or, if that is well out of sight, at a near place
   * that is in sight. Returns how much larger things look there than at the origin.
   */
  private focus(m: Float64Array): number {
    let [x, y, nearest] = [0, 0, Infinity];
    if (Math.max(Math.abs(m[12]), Math.abs(m[13])) > 2 * m[15]) {
      for (const [across, up] of PROBES) {
        unproject(probed, m, across, up);
        const depth = m[3] * probed[0] + m[7] * probed[1] + m[15];
        if (depth > 0 && depth < nearest) [x, y, nearest] = [probed[0], probed[1], depth];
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
