import type { Contours } from './contours.js';

/** What one look at a closed contour tells. */
class Survey {
  /** Signed. */
  area = 0;
  perimeter = 0;
  centerX = 0;
  centerY = 0;
  /** It goes round its centre once, never turning back, so a fan from there fills it exactly. */
  isStar = false;
  isConvex = false;

  of(contours: Contours, contour: number): this {
    const { points } = contours;
    const start = contours.start(contour);
    const end = contours.ends[contour];
    let x = 0;
    let y = 0;
    for (let at = start; at < end; at += 2) {
      x += points[at];
      y += points[at + 1];
    }
    this.centerX = x /= (end - start) / 2;
    this.centerY = y /= (end - start) / 2;
    let area = 0;
    let perimeter = 0;
    let crossings = 0;
    /** Bits for the signs seen: of the fan's triangles, and of the turns. */
    let sides = 0;
    let turns = 0;
    for (let at = start, last = end - 2; at < end; last = at, at += 2) {
      const next = at + 2 < end ? at + 2 : start;
      const dx = points[at] - points[last];
      const dy = points[at + 1] - points[last + 1];
      const side = (points[at] - x) * dy - (points[at + 1] - y) * dx;
      const turn = dx * (points[next + 1] - points[at + 1]) - dy * (points[next] - points[at]);
      sides |= side > 0 ? 1 : side < 0 ? 2 : 3;
      turns |= turn > 0 ? 1 : turn < 0 ? 2 : 0;
      if (points[at + 1] > y !== points[last + 1] > y) crossings++;
      area += side / 2;
      perimeter += Math.sqrt(dx * dx + dy * dy);
    }
    this.area = area;
    this.perimeter = perimeter;
    this.isStar = sides < 3 && crossings === 2;
    this.isConvex = this.isStar && turns < 3;
    return this;
  }
}

export const survey = new Survey();
