import { windowCircle } from './clip.js';
import type { Contours } from './contours.js';
import {
  apart,
  type Curve,
  curveLength,
  distanceToChord,
  halves,
  polygonLength,
  roundingOf,
} from './curve.js';
import { toNextDashEnd } from './dash.js';
import type { Mesh } from './mesh.js';
import { isThick, strokeReach, type Style } from './style.js';

/** How often one curve may be halved. Only a view of the very centre of a huge ring comes near it. */
const MOST_SPLITS = 2 ** 15;

/**
 * Flattens curves that are too large for even steps. It halves them only where that can be seen, so
 * the work hardly grows with the zoom.
 */
export class Bisector {
  /** How far along its subpath the last point lies. It is only kept for dashes. */
  along = 0;
  private readonly isThick: boolean;
  private readonly isDashed: boolean;
  /** A circle round all that must be drawn. */
  private readonly seen: ReturnType<typeof windowCircle>;
  private splitsLeft = 0;
  private tolerance = 0;

  /** A fill has no `pen`. Unless `culls`, all of each curve counts as seen. */
  constructor(
    private readonly pen: Style | undefined,
    private readonly mesh: Mesh,
    private readonly culls: boolean,
    private readonly out: Contours,
  ) {
    this.seen = culls ? windowCircle(mesh) : { x: 0, y: 0, radius: Infinity };
    this.isThick = !!pen && isThick(pen, mesh);
    this.isDashed = !!pen?.strokeDasharray.length;
  }

  /** Adds all points but the first. `tolerance` is how far a line may stray from the curve. */
  add(curve: Curve, tolerance: number): void {
    this.tolerance = this.culls ? tolerance : Math.max(tolerance, polygonLength(curve) * 1e-8);
    this.splitsLeft = MOST_SPLITS;
    this.addPiece(curve, true, true);
  }

  private addPiece(piece: Curve, isFirst: boolean, isLast: boolean): void {
    const { out, isThick, isDashed } = this;
    if (this.needsHalving(piece, isFirst || isLast) && this.splitsLeft-- > 0) {
      const [first, second] = halves(piece);
      this.addPiece(first, isFirst, false);
      return this.addPiece(second, false, isLast);
    }
    const length = isDashed ? this.lengthOf(piece) : 0;
    this.along += length;
    // A thick stroke follows the control points, which give its caps and joins the true tangents.
    for (let at = isThick ? 2 : 6; at <= 6; at += 2) {
      const share = isThick ? apart(piece, at - 2, at) / polygonLength(piece) || 0 : 1;
      if (isDashed) out.trueLengths.set(out.length, length * share);
      out.add(piece[at], piece[at + 1], !isLast || at < 6);
    }
  }

  private lengthOf(piece: Curve): number {
    return curveLength(piece, this.mesh.tolerance / 4);
  }

  private needsHalving(piece: Curve, isEnd: boolean): boolean {
    const { pen, tolerance } = this;
    const { x, y, radius } = this.seen;
    // All of the piece is within this of its chord.
    const bulge = Math.max(
      distanceToChord(piece, piece[2], piece[3]),
      distanceToChord(piece, piece[4], piece[5]),
    );
    const nearest = distanceToChord(piece, x, y) - bulge - radius;
    if (bulge <= roundingOf(piece) || nearest > (pen ? strokeReach(pen) : 0)) return false;
    if (!pen || !this.isThick) return bulge > tolerance;

    const halfWidth = pen.strokeWidth / 2;
    const from = (at: number) => Math.hypot(piece[at] - x, piece[at + 1] - y);
    const farthest = Math.max(from(0), from(6)) + bulge + radius;
    const showsEdge = nearest <= halfWidth && farthest >= halfWidth;
    if (bulge > tolerance && (showsEdge || isEnd)) return true;
    // The end of a dash lies across the stroke, and so magnifies an error in direction.
    return (
      this.isDashed &&
      bulge * (1 + (4 * halfWidth) / polygonLength(piece)) > this.mesh.tolerance &&
      toNextDashEnd(pen, this.along) <= this.lengthOf(piece)
    );
  }
}
