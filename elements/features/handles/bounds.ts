import { type Point, tidy } from './points.js';

/** One number stands for all the coordinates. */
const ofAxis = (list: Point | undefined, axis: number): number | undefined =>
  list?.[axis] ?? list?.[0];

/** What `min`, `max` and `step` allow. */
export class Bounds {
  constructor(private readonly values: { min?: Point; max?: Point; step?: Point }) {}

  least(axis: number): number {
    return ofAxis(this.values.min, axis) ?? -Infinity;
  }

  most(axis: number): number {
    return ofAxis(this.values.max, axis) ?? Infinity;
  }

  /** 0 for none. */
  step(axis: number): number {
    return ofAxis(this.values.step, axis) ?? 0;
  }

  clamp(point: Point): Point {
    return point.map((at, axis) => Math.min(Math.max(at, this.least(axis)), this.most(axis)));
  }

  holds(point: Point): boolean {
    const slack = 1e-9 * Math.hypot(...point);
    return this.clamp(point).every((at, axis) => Math.abs(at - point[axis]) <= slack);
  }

  /** The nearest coordinate that is on a step and in range. */
  snap(at: number, axis: number, least = this.least(axis), most = this.most(axis)): number {
    const step = this.step(axis);
    if (step) {
      const base = ofAxis(this.values.min, axis) ?? 0;
      const first = Math.ceil((least - base) / step - 1e-9);
      const last = Math.floor((most - base) / step + 1e-9);
      const steps = Math.min(Math.max(Math.round((at - base) / step), first), last);
      at = tidy(base + steps * step, step);
    }
    return Math.min(Math.max(at, least), most);
  }
}
