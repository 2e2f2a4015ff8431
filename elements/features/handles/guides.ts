/** The ways in which a handle may move: freely, in a plane, on a line or on a path. */
import type { Bounds } from './bounds.js';
import { dot, indexOfLargest, moved, type Point, tidy } from './points.js';
import type { Projection } from './projection.js';
import type { Track } from './track.js';

/** Without a `step`, a key moves a handle by a round number that comes to about this many pixels. */
const KEY_PIXELS = 5;

export interface Place {
  point: Point;
  /** On a path, how far along it, from 0 to 1. This is what stays when the path changes. */
  share?: number;
}

/** A key's direction as right, down and away from the viewer. One of them is not 0, and counts steps. */
export type Push = readonly [right: number, down: number, away: number];

export interface Guide {
  /** The nearest place that it allows. */
  settle(place: Place): Place;
  /** Where a drag to a pixel leads. It is yet to be settled, and may not be finite. */
  toward(from: Place, pixel: Point, view: Projection): Place;
  pushed(from: Place, push: Push, view: Projection): Place;
}

/** 1, 2 or 5 times a power of ten. */
function roundStep(rate: Point): number {
  const wanted = KEY_PIXELS / Math.hypot(...rate);
  const power = 10 ** Math.floor(Math.log10(wanted));
  return (
    power * (wanted < 1.5 * power ? 1 : wanted < 3.5 * power ? 2 : wanted < 7.5 * power ? 5 : 10)
  );
}

/** As on a slider, right and up go forward. */
const forward = ([right, down, away]: Push): number => right - down + away;

const unit = (axis: number): Point => [0, 1, 2].map((i) => +(i === axis));

function stepped(point: Point, direction: Point, steps: number, step: number): Place {
  const to = moved(point, direction, steps * step);
  return { point: to.map((at, i) => (at === point[i] ? at : tidy(at, step))) };
}

/** A way to move that changes one coordinate by 1, and others as it must. */
interface Axis {
  axis: number;
  direction: Point;
}

/** Two of the coordinates are free in a plane, and the one nearest to its normal follows. */
function axesOf(normal: Point): Axis[] {
  const follower = indexOfLargest(normal);
  return [0, 1, 2]
    .filter((axis) => axis !== follower)
    .map((axis) => ({
      axis,
      direction: moved(unit(axis), unit(follower), -normal[axis] / normal[follower]),
    }));
}

/** In the plane through `origin` or, with no normal, anywhere. */
export class PlaneGuide implements Guide {
  private readonly axes: Axis[];

  constructor(
    private readonly bounds: Bounds,
    private readonly origin: Point,
    private readonly normal?: Point,
  ) {
    this.axes = normal
      ? axesOf(normal)
      : [0, 1, 2].map((axis) => ({ axis, direction: unit(axis) }));
  }

  settle({ point }: Place): Place {
    const { bounds, origin, normal } = this;
    const snapped = point.map((at, axis) => bounds.snap(at, axis));
    const follower = normal ? indexOfLargest(normal) : 3;
    if (follower < point.length) {
      snapped[follower] = origin[follower];
      snapped[follower] -= dot(moved(snapped, origin, -1), normal!) / normal![follower];
    }
    return { point: snapped };
  }

  toward({ point }: Place, pixel: Point, view: Projection): Place {
    const directions = axesOf(this.normal ?? view.facing).map(({ direction }) => direction);
    return { point: view.onPlane(point, directions, pixel) };
  }

  /** Each pair of keys has the axis that looks most like it, so a step changes one coordinate. */
  pushed({ point }: Place, push: Push, view: Projection): Place {
    const axes = this.axes.map((each) => {
      const rate = view.rate(point, each.direction);
      return { ...each, rate, look: [...rate, dot(each.direction, view.facing)] };
    });
    const take = (scores: number[]) => axes.splice(indexOfLargest(scores), 1);
    const deep = axes.length > 2 ? take(axes.map(({ look }) => look[2])) : [];
    const level = take(axes.map(({ rate }) => rate[0] / Math.hypot(...rate) || 0));
    const way = indexOfLargest(push);
    const chosen = [...level, ...axes, ...deep].at(way);
    if (!chosen) return { point };
    const step = this.bounds.step(chosen.axis) || roundStep((way < 2 ? chosen : level[0]).rate);
    return stepped(point, chosen.direction, push[way] * (Math.sign(chosen.look[way]) || 1), step);
  }
}

/** The coordinate that changes most along the line takes the steps, and the others follow. */
export class LineGuide implements Guide {
  private readonly axis: number;
  private readonly direction: Point;

  constructor(
    private readonly bounds: Bounds,
    private readonly origin: Point,
    along: Point,
  ) {
    this.axis = indexOfLargest(along);
    this.direction = along.map((each) => each / along[this.axis]);
  }

  settle({ point }: Place): Place {
    const { bounds, origin, axis, direction } = this;
    let [least, most] = [-Infinity, Infinity];
    direction.forEach((slope, i) => {
      if (!slope) return;
      const ends = [bounds.least(i), bounds.most(i)].map((end) =>
        i === axis ? end : origin[axis] + (end - origin[i]) / slope,
      );
      least = Math.max(least, Math.min(...ends));
      most = Math.min(most, Math.max(...ends));
    });
    const at = bounds.snap(point[axis], axis, least, most);
    const onLine = moved(origin, direction, at - origin[axis]);
    return { point: bounds.clamp(onLine.map((each, i) => (i === axis ? at : each))) };
  }

  toward({ point }: Place, pixel: Point, view: Projection): Place {
    return { point: view.onLine(point, this.direction, pixel) };
  }

  pushed({ point }: Place, push: Push, view: Projection): Place {
    const rate = view.rate(point, this.direction);
    // Keys that point across the line work too, as they do on a slider.
    const agreement = dot(rate, push) / Math.hypot(...rate) / Math.hypot(...push);
    const steps =
      Math.abs(agreement) > 0.1 ? Math.sign(agreement) * Math.hypot(...push) : forward(push);
    return stepped(point, this.direction, steps, this.bounds.step(this.axis) || roundStep(rate));
  }
}

/** A path lies in x and y, and a third coordinate stays as it is. */
export class PathGuide implements Guide {
  constructor(
    private readonly bounds: Bounds,
    private readonly track: Track,
  ) {}

  settle({ point, share = this.track.nearest(point) }: Place): Place {
    const { length, isLoop } = this.track;
    const step = this.bounds.step(0) / length;
    if (step && (isLoop || share < 1)) share = Math.min(Math.round(share / step) * step, 1);
    if (isLoop) share %= 1;
    return { point: [...this.track.pointAt(share), ...point.slice(2)], share };
  }

  toward({ point }: Place, pixel: Point, view: Projection): Place {
    const axes = [unit(0), unit(1)];
    const target = view.onPlane(point, axes, pixel);
    const rates = axes.map((axis) => view.rate(target, axis));
    return view.shows(target)
      ? { point, share: this.track.nearest(target, rates) }
      : { point: [NaN] };
  }

  pushed({ point, share = 0 }: Place, push: Push, view: Projection): Place {
    const { track } = this;
    const step = this.bounds.step(0) || roundStep(view.rate(point, track.directionAt(share)));
    share += (forward(push) * step) / track.length;
    return {
      point,
      share: track.isLoop ? share - Math.floor(share) : Math.min(Math.max(share, 0), 1),
    };
  }
}
