import {
  asMistake,
  type Kept,
  type Mistake,
  type Picked,
  type SceneNode,
  tick,
} from '../../../src/index.js';
import { Mesh } from './geometry/mesh.js';
import { fillColor, strokeColor, strokeReach } from './geometry/style.js';
import { tessellate } from './geometry/tessellate.js';
import { LayerBuffers, Slot } from './layer-buffers.js';
import type { LayerCache } from './layer-cache.js';
import { LayerView } from './layer-view.js';
import type { Layer, Path } from './path-layers.js';

/** The numbers in a layer's outlines, about three to a point, from which it counts as heavy. */
const HEAVY = 30_000;
/** A tangled path is heavy with few points. */
const HEAVY_VERTICES = 100_000;
/** How many pixels the view may stray from the origin while floats still place things exactly. */
const FARTHEST = 2 ** 15;
/** How many times the view's size a heavy layer keeps ready. */
const CLOSE_SLACK = 1.25;

const mesh = new Mesh();

class Entry extends Slot {
  /** Its number in the vertices, and its place among the layer's paths. */
  id = 0;
  order = 0;
  /** When its triangles were made; 0 if it has none. */
  builtAt = 0;
  size = 0;
  isQueued = false;
  /** How many vertices its fill has, and the two alphas that its triangles were made for. */
  filled = 0;
  alphas = 0;

  constructor(readonly path: Path) {
    super();
  }
}

/** A layer's triangles for one place in the tree: of the paths near the view, at the view's detail. */
export class LayerMesh implements Kept {
  readonly buffers: LayerBuffers;
  /** What went wrong in tessellating. */
  readonly faults = new Map<Path, Mistake>();
  /** When the picture last changed. Leaving out other paths, out of sight, does not count. */
  changedAt = 0;
  cache: LayerCache | undefined = undefined;
  originX = 0;
  originY = 0;

  private readonly entries = new Map<Path, Entry>();
  private readonly byId: (Entry | undefined)[] = [];
  private readonly freeIds: number[] = [];
  private ordered: Entry[] | undefined = undefined;
  private isReordered = false;
  private readonly queue: Entry[] = [];
  private queued = 0;
  private size = 0;
  /** The detail that the triangles have, and the region outside which paths are left out. */
  private readonly held = new LayerView();
  /** The paths of which just a part has triangles, and where that part is. */
  private readonly cut = new Set<Entry>();
  private readonly window = new LayerView();

  constructor(
    private readonly layer: Layer,
    /** What tells this place from the others. */
    readonly place: readonly unknown[],
    private readonly isShaded: boolean,
    private readonly mixes: boolean,
  ) {
    this.buffers = new LayerBuffers(layer.node);
    layer.meshes.push(this);
  }

  /** Heavy layers are worth culling closely, and caching. Good after `readPaths`. */
  get isHeavy(): boolean {
    return this.size > HEAVY || this.buffers.vertexCount > HEAVY_VERTICES;
  }

  pathsChanged(): void {
    this.ordered = undefined;
  }

  pathChanged(path: Path): void {
    const entry = this.entries.get(path);
    if (!entry) return;
    if (!entry.isQueued) this.queue[this.queued++] = entry;
    entry.isQueued = true;
  }

  identify(id: number): Picked | undefined {
    const entry = this.byId[id];
    return entry && { node: entry.path.node, instance: entry.order };
  }

  /** The parts of the list that hold the wanted paths. Good after `update`. */
  rangesOf(isWanted: (node: SceneNode) => boolean): { first: number; count: number }[] {
    const ranges = [];
    let open: { first: number; count: number } | undefined;
    for (const { path, listAt, listRoom } of this.ordered!) {
      if (listAt < 0) continue;
      if (!isWanted(path.node)) open = undefined;
      else {
        if (!open) ranges.push((open = { first: listAt, count: 0 }));
        open.count = listAt + listRoom - open.first;
      }
    }
    return ranges;
  }

  /** Catches up with the layer's paths. */
  readPaths(): void {
    const { entries, byId, layer } = this;
    for (let i = 0; i < this.queued; i++) this.weigh(this.queue[i]);
    if (this.ordered) return;
    for (const [path, entry] of entries) {
      if (path.layer === layer) continue;
      this.buffers.abandon(entry);
      this.size -= entry.size;
      this.freeIds.push(entry.id);
      this.faults.delete(path);
      this.cut.delete(entry);
      entries.delete(path);
      byId[entry.id] = undefined;
    }
    this.ordered = this.orderedEntries();
    this.isReordered = true;
  }

  private orderedEntries(): Entry[] {
    const { entries, byId } = this;
    return this.layer.paths.map((path, order) => {
      let entry = entries.get(path);
      if (!entry) {
        entries.set(path, (entry = new Entry(path)));
        byId[(entry.id = this.freeIds.pop() ?? byId.length)] = entry;
      }
      entry.order = order;
      return this.weigh(entry);
    });
  }

  private weigh(entry: Entry): Entry {
    this.size += entry.path.outline.length - entry.size;
    entry.size = entry.path.outline.length;
    return entry;
  }

  /** Makes the triangles that `view` needs and that are not there yet. */
  update(view: LayerView, inGesture: boolean): void {
    const { held, buffers, queue } = this;
    const moves = this.follow(view, inGesture && this.isHeavy);
    if (!this.window.holds(view)) {
      this.window.surround(view, CLOSE_SLACK);
      for (const entry of this.cut) {
        entry.builtAt = 0;
        this.pathChanged(entry.path);
      }
    }
    let rearranges = moves || this.isReordered;
    if (this.queued || this.isReordered) this.changedAt = tick();
    this.isReordered = false;
    for (let i = 0; i < this.queued; i++) {
      const entry = queue[i];
      entry.isQueued = false;
      if (this.byId[entry.id] !== entry) continue;
      if (this.isNear(entry, held)) {
        this.build(entry);
        if (moves || !buffers.relist(entry)) rearranges = true;
      } else if (entry.listAt >= 0) rearranges = true;
    }
    this.queued = 0;
    if (!rearranges) return;

    const near = [];
    for (const entry of this.ordered!) {
      if (!this.isNear(entry, held)) entry.listAt = -1;
      else {
        if (this.build(entry) && !moves) buffers.relist(entry);
        near.push(entry);
      }
    }
    buffers.arrange(near, moves);
  }

  /** Moves `held` to the view, if it no longer serves that, and says whether it did. */
  private follow(view: LayerView, hurries: boolean): boolean {
    const { held, buffers } = this;
    const { centerX, centerY, fringe } = view;
    const zoom = held.fringe / fringe;
    const isDetailed = hurries
      ? zoom > 0.45 && zoom < 4.5
      : zoom === 1 && held.tolerance === view.tolerance;
    const strays = Math.abs(centerX - this.originX) + Math.abs(centerY - this.originY);
    if (!isDetailed || strays > FARTHEST * 2 * fringe || buffers.isWasteful) {
      const step = 2 ** Math.floor(Math.log2(FARTHEST * fringe));
      this.originX = Math.round(centerX / step) * step;
      this.originY = Math.round(centerY / step) * step;
      this.window.surround(view, CLOSE_SLACK);
      held.fringe = fringe;
      held.tolerance = view.tolerance;
      this.changedAt = tick();
      buffers.clear();
      this.faults.clear();
      for (const entry of this.ordered!) entry.builtAt = entry.vertexRoom = entry.indexRoom = 0;
    } else if (held.holds(view)) return false;
    held.surround(view, this.isHeavy ? CLOSE_SLACK : 5);
    return true;
  }

  private isNear(
    { path }: Entry,
    { centerX, centerY, reachX, reachY, fringe }: LayerView,
  ): boolean {
    const { left, top, right, bottom } = path.outline;
    const away = Math.max(
      left - centerX - reachX,
      centerX - right - reachX,
      top - centerY - reachY,
      centerY - bottom - reachY,
    );
    return away < 0 || away < strokeReach(path.style) + 2 * fringe;
  }

  /** Says whether there was anything to do. */
  private build(entry: Entry): boolean {
    const { path, builtAt } = entry;
    if (builtAt > path.changedAt) return false;
    const { style } = path;
    const fill = fillColor(style);
    const stroke = strokeColor(style);
    const alphas = (fill >>> 24) * 256 + (stroke >>> 24);
    entry.builtAt = tick();
    if (builtAt > path.reshapedAt && alphas === entry.alphas) {
      this.buffers.recolor(entry, entry.filled, fill, stroke);
      return true;
    }
    mesh.id = entry.id;
    mesh.isShaded = this.isShaded;
    mesh.mixes = this.mixes;
    mesh.window = this.window;
    mesh.originX = this.originX;
    mesh.originY = this.originY;
    mesh.fringe = this.held.fringe;
    mesh.tolerance = this.held.tolerance;
    if (this.faults.size) this.faults.delete(path);
    entry.indexCount = 0;
    try {
      try {
        tessellate(path.outline, style, mesh);
      } finally {
        this.buffers.store(entry, mesh);
      }
    } catch (thrown) {
      this.faults.set(path, asMistake(thrown, path.node));
    }
    if (mesh.isCut) this.cut.add(entry);
    else if (this.cut.size) this.cut.delete(entry);
    entry.alphas = alphas;
    entry.filled = mesh.filled;
    return true;
  }

  release(): void {
    const { meshes } = this.layer;
    meshes.splice(meshes.indexOf(this), 1);
    this.buffers.release();
    this.cache?.release();
  }
}
