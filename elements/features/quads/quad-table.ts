import {
  BufferStore,
  type Dependencies,
  type Env,
  type Frame,
  type Kept,
  type Mistake,
  RecordTable,
  type Scene,
  type SceneNode,
} from '../../../src/index.js';
import type { LocalView } from '../layer-2d/index.js';
import { placementOf } from './baked-transforms.js';
import type { QuadDraw } from './quad-draw.js';
import type { QuadItem } from './quad-item.js';

/** Items that are drawn together, and the records that the table gave them. */
export interface Span {
  readonly items: readonly QuadItem[];
  first: number;
  count: number;
}

/** The GLSL of one kind of quad, and the texels in each of its records. The first two place it. */
export interface QuadKind {
  stride: number;
  vertex: string;
  fragment: string;
}

/** A way to draw a table's records, and its draws, one for each environment. */
export interface QuadStyle {
  readonly quads: QuadKind;
  readonly draws: Map<Env, QuadDraw>;
  /** Adds the textures and uniforms that only its shaders read, and gives the switches that they need. */
  extend?(env: Env, node: SceneNode, view: LocalView): [env: Env, switches: string];
}

/** Two triangles. Bit 0 of a vertex's number is its side, and bit 1 is top or bottom. */
const CORNERS = [0, 1, 3, 0, 3, 2];

/** Where the item that is being packed is, as `placementOf` writes it. */
export const placed = new Float64Array(7);

function makeRoom(item: QuadItem): void {
  const count = item.count();
  const { room } = item;
  // One that has outgrown its room may well do so again, so it gets some to spare, and keeps it.
  if (room && count > room) item.room = count + (count >> 2) + 1;
  else if (!room || room > 2 * count + 1) item.room = count;
}

/** The records of all the quads of one kind in a scene, in the order that they are drawn. */
export class QuadTable implements Kept, QuadStyle {
  readonly records: RecordTable;
  readonly draws = new Map<Env, QuadDraw>();
  readonly indices = new BufferStore(undefined, { isIndex: true });
  readonly spans = new Set<Span>();
  /** The item of each record. Once records move it is a new list, since picking may hold ids from the last. */
  owners: QuadItem[] = [];
  readonly textures: Record<string, RecordTable>;
  readonly queue: (QuadItem | undefined)[] = [];
  queued = 0;
  /** The items of all the spans, as last laid out; the first record of each, and then their end. */
  private readonly items: QuadItem[] = [];
  private readonly starts = [0];
  /** How many of those, from the first, are sure to stay where they are. */
  private settled = 0;
  /** Spans have come or gone. Items that keep their places keep their records. */
  hasMoved = false;
  /** Two views of the records, as of the last layout. */
  floats: Float32Array = new Float32Array(0);
  words: Int32Array = new Int32Array(0);
  /** Something that is left out of the picture. */
  fault: Mistake | undefined = undefined;

  constructor(
    scene: Scene,
    readonly quads: QuadKind,
  ) {
    this.records = new RecordTable(scene.root, 'rgba32ui');
    this.textures = { records: this.records };
  }

  /** Has the items from this place in the order on laid out again. */
  layOutFrom(order: number): void {
    this.settled = Math.min(this.settled, order);
    this.hasMoved = true;
  }

  /** Has all the records written anew. */
  protected rewriteAll(): void {
    for (const item of this.items) item.isStale = true;
    this.layOutFrom(0);
  }

  /** Brings the records up to date, and says whether any had to be. */
  repack(): boolean {
    const { queue, queued } = this;
    if (!queued && !this.hasMoved) return false;
    if (this.hasMoved) this.settled = this.countSettled();
    for (let i = 0; i < queued; i++) {
      const item = queue[i]!;
      queue[i] = undefined;
      if (item.table !== this) continue;
      item.isQueued = false;
      if (item.order >= this.settled) continue;
      if (item.count() > item.room) this.layOutFrom(item.order);
      else {
        for (let j = 0; j < item.places.length; j++) this.writeItem(item, item.places[j]);
        item.isStale = false;
      }
    }
    this.queued = 0;
    if (this.hasMoved) this.layOut();
    return true;
  }

  /** How many items the spans still start with. It compares references, and visits no item. */
  private countSettled(): number {
    const { items: laid, settled } = this;
    let count = 0;
    for (const { items } of this.spans) {
      for (let i = 0; i < items.length; i++, count++)
        if (count === settled || items[i] !== laid[count]) return count;
    }
    return count;
  }

  /** Lets items that depend on the view see it, before each draw. */
  look?(items: readonly QuadItem[], view: LocalView, frame: Frame): void;

  private writeItem(item: QuadItem, record: number): void {
    const { stride } = this.quads;
    placementOf(placed, item.node, item.bakedDepth);
    item.pack(this, record * stride * 4);
    this.records.touch(record * stride, (record + item.room) * stride);
  }

  /** Lays out the items that follow the settled ones. */
  private layOut(): void {
    const { items, starts, settled, owners: previous } = this;
    const loose = items.splice(settled);
    for (const item of loose) if (item.table === this) item.places.pop();
    starts.length = settled + 1;
    const owners = (this.owners = loose.length ? previous.slice(0, starts[settled]) : previous);
    /** The first record of each item that has changed or moved. */
    const unwritten: number[] = [];
    let order = 0;
    for (const span of this.spans) {
      span.first = starts[order];
      for (let i = items.length - order; i < span.items.length; i++) {
        const item = span.items[i];
        const at = owners.length;
        this.admit(item, at);
        const wasHere = previous[at] === item && previous[at - 1] !== item;
        if (item.room && (item.isStale || !wasHere)) unwritten.push(at);
        for (let j = 0; j < item.room; j++) owners.push(item);
        items.push(item);
        starts.push(owners.length);
      }
      order += span.items.length;
      span.count = starts[order] - span.first;
    }
    for (const item of loose) if (item.table === this && !item.places.length) item.leaveTable();

    this.records.grow(owners.length * this.quads.stride);
    if (this.floats.buffer !== this.records.data.buffer) {
      this.floats = new Float32Array(this.records.data.buffer);
      this.words = new Int32Array(this.records.data.buffer);
    }
    for (const at of unwritten) {
      this.writeItem(owners[at], at);
      owners[at].isStale = false;
    }
    this.settled = items.length;
    this.hasMoved = false;
    if (this.indices.length < owners.length * 6) this.listCorners(Math.ceil(owners.length * 1.25));
  }

  /** Gives the next item in the order a place that starts at a record. */
  private admit(item: QuadItem, record: number): void {
    const isNew = item.table !== this;
    if (!isNew && item.places.length) return void item.places.push(record);
    if (isNew) {
      item.leaveTable();
      item.table = this;
      item.isStale = true;
    }
    if (item.isStale) makeRoom(item);
    item.order = this.items.length;
    item.places = [record];
  }

  /** With indices, a quad has four vertices to shade and not six. */
  private listCorners(quads: number): void {
    const data = new (quads < 2 ** 14 ? Uint16Array : Uint32Array)(quads * 6);
    for (let i = 0; i < data.length; i++) data[i] = ((i / 6) << 2) + CORNERS[i % 6];
    this.indices.set(data);
  }

  /**
   * Writes a record's origin and axes: those of `frame`, which is x, y and its first axis, within the
   * item. The origin takes two floats a side, so that it holds far from 0.
   */
  place(at: number, frame: Float64Array): void {
    const { floats } = this;
    for (let side = 0; side < 2; side++) {
      const fromX = placed[side];
      const fromY = placed[2 + side];
      const origin = placed[4 + side] + fromX * frame[0] + fromY * frame[1];
      floats[at + side] = origin;
      floats[at + 2 + side] = origin - Math.fround(origin);
      floats[at + 4 + side] = fromX * frame[2] + fromY * frame[3];
      floats[at + 6 + side] = fromY * frame[2] - fromX * frame[3];
    }
  }

  gather(dependencies: Dependencies): void {
    dependencies.kept.add(this);
  }

  release(): void {
    this.records.release();
    this.indices.release();
  }
}
