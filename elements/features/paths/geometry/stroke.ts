import { windowCircle } from './clip.js';
import { Contours } from './contours.js';
import type { Mesh } from './mesh.js';
import type { Style } from './style.js';

const rightSide = new Contours();
/** Enough for the round cap of any stroke that is not huge. */
const MOST_STEPS = 256;

/** Along a curve, and wherever else it cannot be told from the join asked for, a miter will do. */
export const isMitered = (miter: number, isSmooth: boolean, pen: Style, mesh: Mesh): boolean =>
  (miter < 1.5 && mesh.halfWidth * (miter - 1) < mesh.tolerance) ||
  (!isSmooth && pen.strokeLinejoin === 'miter' && miter <= pen.strokeMiterlimit);

/**
 * Walks along contours laying rungs across them, as on a ladder. The rungs become a strip of
 * triangles, or their ends an outline to be filled by the nonzero rule.
 */
export class Stroker {
  private mesh!: Mesh;
  private pen!: Style;
  private outline: Contours | undefined = undefined;
  private culls = false;
  /** Half the width, with the fringe if there is one. */
  private reach = 0;
  private fringe = 0;
  // These are fields, since each fraction passed to a call would be boxed.
  /** The point of the contour that is being worked on, the directions in and out, and the rung's. */
  private x = 0;
  private y = 0;
  private ax = 0;
  private ay = 0;
  private bx = 0;
  private by = 0;
  private ux = 0;
  private uy = 0;
  /** How much of either segment a miter may take. */
  private room = 0;
  private firstRung = 0;
  private firstMeetsFan = false;
  private lastRung = -1;
  private lastMeetsFan = false;

  /** With `culls`, the outline is only right within the mesh's window. */
  stroke(contours: Contours, pen: Style, mesh: Mesh, outline?: Contours, culls = false): void {
    this.culls = culls;
    this.mesh = mesh;
    this.pen = pen;
    this.outline = outline?.clear();
    this.fringe = outline ? 0 : mesh.fringe;
    this.reach = (mesh.halfWidth = pen.strokeWidth / 2) + this.fringe;
    for (let contour = 0; contour < contours.count; contour++) this.walk(contours, contour);
  }

  private walk(contours: Contours, contour: number): void {
    const { mesh, outline, pen } = this;
    const { points } = contours;
    const start = contours.start(contour);
    const end = contours.ends[contour];
    const isDot = end - start === 2;
    const closed = contours.closed[contour] && !isDot;
    if (isDot && pen.strokeLinecap === 'butt') return;

    let length = 0;
    for (let at = start + 2; !closed && at < end; at += 2)
      length += Math.sqrt(
        (points[at] - points[at - 2]) ** 2 + (points[at + 1] - points[at - 1]) ** 2,
      );
    const isCut = !closed && pen.strokeLinecap !== 'round';
    const extension = pen.strokeLinecap === 'square' ? mesh.halfWidth : 0;
    mesh.halfLength = isCut ? length / 2 + extension : 1e20 * mesh.fringe;
    mesh.along = -length / 2;
    this.lastRung = -1;
    rightSide.clear();

    this.firstRung = mesh.vertexCount;
    const dx = closed ? points[start] - points[end - 2] : 1;
    const dy = closed ? points[start + 1] - points[end - 1] : 0;
    let before = Math.sqrt(dx * dx + dy * dy);
    this.bx = dx / before;
    this.by = dy / before;
    for (let at = start; at < end; at += 2) {
      const next = at + 2 < end ? at + 2 : start;
      this.x = points[at];
      this.y = points[at + 1];
      if (!closed && next === start) {
        if (isDot) this.cap(-1);
        this.cap(1);
        break;
      }
      const after = Math.sqrt((points[next] - this.x) ** 2 + (points[next + 1] - this.y) ** 2);
      this.ax = this.bx;
      this.ay = this.by;
      this.bx = (points[next] - this.x) / after;
      this.by = (points[next + 1] - this.y) / after;
      this.room = Math.min(before, after) / 2;
      if (!closed && at === start) this.cap(-1);
      else this.join(contours.smooth[at / 2]);
      mesh.along += after;
      before = after;
    }

    if (!outline && closed) this.link(this.firstRung, this.firstMeetsFan, true, true);
    if (!outline) return;
    if (closed) outline.end(true, mesh.tolerance / 16);
    for (let at = rightSide.length - 2; at >= 0; at -= 2)
      outline.add(rightSide.points[at], rightSide.points[at + 1]);
    outline.end(true, mesh.tolerance / 16);
  }

  /** Its ends lie at `left` and `right` times u from the present point; 0 is that point itself. */
  private rung(left: number, right: number, meetsFan = false): void {
    const rung = this.mesh.vertexCount;
    this.addPoint(left, this.outline);
    this.addPoint(right, this.outline && rightSide);
    if (this.outline) return;
    // The strip must share the fan's centre, or rounding would open pinholes between the two.
    if (meetsFan) this.addPoint(0);
    if (this.lastRung >= 0) this.link(rung, meetsFan, left !== 0, right !== 0);
    else if (rung === this.firstRung) this.firstMeetsFan = meetsFan;
    this.lastRung = rung;
    this.lastMeetsFan = meetsFan;
  }

  private addPoint(side: number, outline?: Contours): void {
    const { mesh } = this;
    mesh.across = side * this.reach;
    mesh.x = this.x + this.ux * mesh.across;
    mesh.y = this.y + this.uy * mesh.across;
    if (outline) outline.add(mesh.x, mesh.y);
    else mesh.vertex();
  }

  /** Fills from the last rung to this one. A side on which a fan has its centre has no area. */
  private link(rung: number, meetsFan: boolean, hasLeft: boolean, hasRight: boolean): void {
    const { mesh, lastRung: last, lastMeetsFan } = this;
    if (lastMeetsFan) mesh.triangle(last + 2, last + 1, rung);
    if (hasLeft) mesh.triangle(last, last + (lastMeetsFan ? 2 : 1), rung);
    if (meetsFan) mesh.triangle(rung, last + 1, rung + 2);
    if (hasRight) mesh.triangle(rung + (meetsFan ? 2 : 0), last + 1, rung + 1);
  }

  /** A rung that lies along the last, so that there is nothing between the two to fill. */
  private pivot(left: number, right: number): void {
    this.lastRung = -1;
    this.rung(left, right, left !== 0 && right !== 0);
  }

  /** Rungs from the present point to an arc that starts at u, without the arc's two ends. */
  private arc(angle: number, left: number): void {
    const { ux, uy } = this;
    const step = Math.sqrt((4 * this.mesh.tolerance) / this.reach);
    if (this.culls) return this.hugeArc(angle, left, step);
    const steps = Math.min(Math.ceil(Math.abs(angle) / step), MOST_STEPS);
    for (let i = 1; i < steps; i++) {
      const cos = Math.cos((angle * i) / steps);
      const sin = Math.sin((angle * i) / steps);
      this.ux = ux * cos - uy * sin;
      this.uy = ux * sin + uy * cos;
      this.rung(left, left - 1);
    }
  }

  /** Like `arc`, but it halves the angle down to `step` only where the arc passes the window. */
  private hugeArc(angle: number, left: number, step: number): void {
    const { x, y, radius } = windowCircle(this.mesh);
    const reach = left ? this.reach : -this.reach;
    const halve = (fromX: number, fromY: number, turn: number): void => {
      const ux = fromX * Math.cos(turn / 2) - fromY * Math.sin(turn / 2);
      const uy = fromX * Math.sin(turn / 2) + fromY * Math.cos(turn / 2);
      const away = Math.hypot(this.x + ux * reach - x, this.y + uy * reach - y) - radius;
      if (Math.abs(turn) <= step || away > Math.abs((reach * turn) / 2)) return;
      halve(fromX, fromY, turn / 2);
      this.ux = ux;
      this.uy = uy;
      this.rung(left, left - 1);
      halve(ux, uy, turn / 2);
    };
    halve(this.ux, this.uy, angle);
  }

  /** Turns the rung to the left of direction b or, with -1, to its right. */
  private face(side: number): void {
    this.ux = -this.by * side;
    this.uy = this.bx * side;
  }

  /** `way` is -1 at the start and 1 at the end. */
  private cap(way: number): void {
    const { mesh, x, y } = this;
    const { along } = mesh;
    const cap = this.pen.strokeLinecap;
    this.face(1);
    if (cap !== 'round') {
      const shift = way * (cap === 'square' ? this.reach : this.fringe);
      this.x += this.bx * shift;
      this.y += this.by * shift;
      mesh.along += shift;
      this.rung(1, -1);
      this.x = x;
      this.y = y;
      mesh.along = along;
      return;
    }
    if (way > 0) this.rung(1, -1, true);
    this.face(way);
    this.pivot(1, 0);
    this.arc(-Math.PI, 1);
    this.face(-way);
    this.rung(1, 0);
    if (way < 0) this.pivot(1, -1);
  }

  private join(isSmooth: boolean): void {
    const { mesh, ax, ay, bx, by } = this;
    const cross = ax * by - ay * bx;
    const dot = ax * bx + ay * by;
    const miter = Math.sqrt(2 / Math.max(1 + dot, 1e-12));
    const isMiter = isMitered(miter, isSmooth, this.pen, mesh);
    const fits = isMiter && this.reach * Math.abs(cross) <= this.room * (1 + dot);
    const left = cross > 0 ? 0 : 1;
    if (!fits) {
      this.ux = -ay;
      this.uy = ax;
      this.rung(1, -1, true);
      this.pivot(left, left - 1);
    }
    if (isMiter) {
      this.ux = -(ay + by) / (1 + dot);
      this.uy = (ax + bx) / (1 + dot);
      if (fits) return this.rung(1, -1);
      this.rung(left, left - 1);
    } else if (isSmooth || this.pen.strokeLinejoin === 'round')
      this.arc(Math.abs(Math.atan2(cross, dot)) * (left ? -1 : 1), left);
    this.face(1);
    this.rung(left, left - 1);
    this.pivot(1, -1);
  }
}
