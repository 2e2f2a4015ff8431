import { Contours } from './contours.js';
import type { Mesh } from './mesh.js';

export interface Pen {
  strokeWidth: number;
  strokeLinejoin: string;
  strokeLinecap: string;
  strokeMiterlimit: number;
}

const rightSide = new Contours();

/**
 * Walks along contours laying rungs across them, as on a ladder. The rungs become a strip of
 * triangles, or their ends an outline to be filled by the nonzero rule.
 */
export class Stroker {
  /** The strip has covered some place twice, at a corner. */
  overlaps = false;
  private mesh!: Mesh;
  private pen!: Pen;
  private outline: Contours | undefined = undefined;
  /** Half the width, with the fringe if there is one. */
  private reach = 0;
  private fringe = 0;
  /** The point of the contour that is being worked on, and its distance from the contour's middle. */
  private x = 0;
  private y = 0;
  private along = 0;
  private firstRung = 0;
  private firstMeetsFan = false;
  private lastRung = -1;
  private lastMeetsFan = false;

  stroke(contours: Contours, pen: Pen, mesh: Mesh, outline?: Contours): void {
    this.mesh = mesh;
    this.pen = pen;
    this.outline = outline?.clear();
    this.overlaps = false;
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
    mesh.halfLength = isCut ? length / 2 + extension : 1e30;
    this.along = -length / 2;
    this.lastRung = -1;
    rightSide.clear();

    this.firstRung = mesh.vertexCount;
    let ax = closed ? points[start] - points[end - 2] : 1;
    let ay = closed ? points[start + 1] - points[end - 1] : 0;
    let before = Math.sqrt(ax * ax + ay * ay);
    ax /= before;
    ay /= before;
    for (let at = start; at < end; at += 2) {
      const next = at + 2 < end ? at + 2 : start;
      this.x = points[at];
      this.y = points[at + 1];
      if (!closed && next === start) {
        if (isDot) this.cap(ax, ay, -1, extension);
        this.cap(ax, ay, 1, extension);
        break;
      }
      let bx = points[next] - this.x;
      let by = points[next + 1] - this.y;
      const after = Math.sqrt(bx * bx + by * by);
      bx /= after;
      by /= after;
      if (!closed && at === start) this.cap(bx, by, -1, extension);
      else this.join(ax, ay, bx, by, Math.min(before, after) / 2, contours.smooth[at / 2]);
      this.along += after;
      ax = bx;
      ay = by;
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
  private rung(ux: number, uy: number, left: number, right: number, meetsFan = false): void {
    const { mesh, outline, x, y, along } = this;
    left *= this.reach;
    right *= this.reach;
    if (outline) {
      outline.add(x + ux * left, y + uy * left);
      return rightSide.add(x + ux * right, y + uy * right);
    }
    const rung = mesh.vertex(x + ux * left, y + uy * left, left, along);
    mesh.vertex(x + ux * right, y + uy * right, right, along);
    // The strip must share the fan's centre, or rounding would open pinholes between the two.
    if (meetsFan) mesh.vertex(x, y, 0, along);
    if (this.lastRung >= 0) this.link(rung, meetsFan, left !== 0, right !== 0);
    else if (rung === this.firstRung) this.firstMeetsFan = meetsFan;
    this.lastRung = rung;
    this.lastMeetsFan = meetsFan;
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
  private pivot(ux: number, uy: number, left: number, right: number): void {
    this.lastRung = -1;
    this.rung(ux, uy, left, right, left !== 0 && right !== 0);
  }

  /** Rungs from the present point to an arc that starts at u, without the arc's two ends. */
  private arc(ux: number, uy: number, angle: number, left: number, right: number): void {
    const step = Math.sqrt((4 * this.mesh.tolerance) / this.reach);
    const steps = Math.min(Math.ceil(Math.abs(angle) / step), 256);
    for (let i = 1; i < steps; i++) {
      const cos = Math.cos((angle * i) / steps);
      const sin = Math.sin((angle * i) / steps);
      this.rung(ux * cos - uy * sin, ux * sin + uy * cos, left, right);
    }
  }

  /** `way` is -1 at the start and 1 at the end; d is the direction of travel. */
  private cap(dx: number, dy: number, way: number, extension: number): void {
    if (this.pen.strokeLinecap !== 'round') {
      const { along } = this;
      const shift = way * (extension + this.fringe);
      this.x += dx * shift;
      this.y += dy * shift;
      this.along += shift;
      this.rung(-dy, dx, 1, -1);
      this.x -= dx * shift;
      this.y -= dy * shift;
      this.along = along;
      return;
    }
    if (way > 0) this.rung(-dy, dx, 1, -1, true);
    this.pivot(-dy * way, dx * way, 1, 0);
    this.arc(-dy * way, dx * way, -Math.PI, 1, 0);
    this.rung(dy * way, -dx * way, 1, 0);
    if (way < 0) this.pivot(-dy, dx, 1, -1);
  }

  /** From direction a to b. `room` is how much of either segment a miter may take. */
  private join(
    ax: number,
    ay: number,
    bx: number,
    by: number,
    room: number,
    smooth: boolean,
  ): void {
    const { mesh, pen } = this;
    const join = smooth ? 'round' : pen.strokeLinejoin;
    const cross = ax * by - ay * bx;
    const dot = ax * bx + ay * by;
    const miter = Math.sqrt(2 / Math.max(1 + dot, 1e-12));
    const mx = -(ay + by) / (1 + dot);
    const my = (ax + bx) / (1 + dot);
    const isMitered = join === 'miter' && miter <= pen.strokeMiterlimit;
    // Along a curve, and wherever else it cannot be told from the join asked for, one rung will do.
    const looksMitered =
      isMitered || (miter < 1.5 && mesh.halfWidth * (miter - 1) < mesh.tolerance);
    if (looksMitered && this.reach * Math.abs(cross) <= room * (1 + dot))
      return this.rung(mx, my, 1, -1);

    this.overlaps = true;
    const left = cross > 0 ? 0 : 1;
    this.rung(-ay, ax, 1, -1, true);
    this.pivot(-ay, ax, left, left - 1);
    if (looksMitered) this.rung(mx, my, left, left - 1);
    else if (join === 'round')
      this.arc(-ay, ax, Math.abs(Math.atan2(cross, dot)) * (left ? -1 : 1), left, left - 1);
    this.rung(-by, bx, left, left - 1);
    this.pivot(-by, bx, 1, -1);
  }
}
