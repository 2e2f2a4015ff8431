import { lookUp, Mistake, plural, type Resource, type SceneNode } from '../../../src/index.js';
import type { Path } from '../paths/index.js';
import { Bounds } from './bounds.js';
import { type Guide, LineGuide, PathGuide, type Place, PlaneGuide } from './guides.js';
import type { Point } from './points.js';
import { Track } from './track.js';

interface Values {
  value: Point;
  min?: Point;
  max?: Point;
  step?: Point;
  along?: Point | string;
  plane?: Point;
  radius: number;
  ariaLabel?: string;
}

/** Handles on one path share its track. */
const tracks = new WeakMap<Path, { track: Track; madeAt: number }>();

function trackOf(path: Path): Track {
  path.node.applyEdits();
  if (tracks.get(path)?.madeAt !== path.reshapedAt)
    tracks.set(path, { track: new Track(path.polylines()), madeAt: path.reshapedAt });
  return tracks.get(path)!.track;
}

/** Says why the values do not go together, if they do not. */
function conflictIn(values: Values, bounds: Bounds): string | false {
  const { value, along, plane } = values;
  if (along && plane) return 'expected along or plane, and found both. Remove one.';
  for (const key of ['min', 'max', 'step', 'along', 'plane'] as const) {
    const list = values[key];
    if (typeof list !== 'object') continue;
    if (list.length > 1 && list.length !== value.length)
      return `value has ${plural(value.length, 'number')}, and ${key} has ${list.length}. Give them as many.`;
    if ((key === 'along' || key === 'plane') && !list.some(Boolean))
      return `${key}: expected a direction, found ${list.join(' ')}.`;
  }
  return (
    value.some((_, axis) => bounds.least(axis) > bounds.most(axis)) &&
    `min ${values.min!.join(' ')} is above max ${values.max!.join(' ')}. Swap them.`
  );
}

/** Where a handle is: where the reader or else the author put it, as far as its attributes allow. */
export class Handle implements Resource {
  readonly bounds: Bounds;
  /** Where the reader has put it. */
  dragged: Place | undefined = undefined;
  private path: Path | undefined = undefined;
  private track: Track | undefined = undefined;
  private settled: Place | undefined = undefined;

  constructor(readonly node: SceneNode<Values>) {
    this.bounds = new Bounds(node.values);
  }

  changed(key: string): void {
    const conflict = conflictIn(this.node.values, this.bounds);
    this.node.setMistake('guide', conflict ? new Mistake('bad-value', conflict) : undefined);
    if (key === 'value') this.dragged = undefined;
    this.settled = undefined;
  }

  /** Looks up the path that `along` names, and throws if there is none. */
  findPath(): void {
    const { node } = this;
    const { along } = node.values;
    let path: Path | undefined;
    try {
      if (typeof along !== 'string') return;
      const local = node.findLocal?.(along, 'input')?.node.id;
      path = lookUp(node, local || along, ['vector-path']).resource as Path;
    } finally {
      if (this.path !== (this.path = path)) node.observer?.changed();
    }
  }

  private get presentPath(): Path | undefined {
    this.node.applyEdits();
    try {
      this.findPath();
    } catch {
      // Compiling it reports that.
    }
    return this.path;
  }

  /** The nodes that change when its path does. A script's edits are noted on the layer. */
  pathNodes(): SceneNode[] {
    const path = this.presentPath;
    return path ? [path.node, path.layer?.node ?? path.node] : [];
  }

  get guide(): Guide {
    const { bounds, track } = this;
    const { value, along, plane } = this.node.values;
    const origin = bounds.clamp(value);
    if (track?.length) return new PathGuide(bounds, track);
    if (typeof along === 'object') return new LineGuide(bounds, origin, along);
    return new PlaneGuide(bounds, origin, value.length < 3 ? [0, 0, 1] : plane);
  }

  get place(): Place {
    const { node, presentPath } = this;
    if (this.track !== (this.track = presentPath && trackOf(presentPath))) this.settled = undefined;
    const wanted = this.dragged ?? { point: node.values.value };
    return node.mistakes?.has('guide') ? wanted : (this.settled ??= this.guide.settle(wanted));
  }

  /** With no place, it goes back to its `value`. */
  moveTo(place?: Place): void {
    if (this.dragged === place) return;
    this.dragged = place;
    this.settled = undefined;
    this.node.markChanged();
  }
}
