import type { Mistake } from '../../diagnostics/mistake.js';
import type { Color } from '../../values/color.js';
import type { Frame } from '../frame.js';
import type { SceneNode } from '../scene-node.js';
import type { Scene } from '../scene.js';
import { GrowingTexture } from '../shapes/growing-texture.js';
import type { Space } from '../space/space.js';
import { RADIANS } from '../space/transform.js';
import type { Resource } from '../tag.js';
import { tick } from '../ticks.js';

/** The texels that start every record: origin, axes, bounds and four colours. */
export const HEADER = 4;

export interface Placement {
  x: number;
  y: number;
  rotation: number;
  scale?: readonly number[];
}

/** A tag that is drawn as quads, each of which is one record of a table. */
export abstract class QuadItem implements Resource {
  table: QuadTable | undefined = undefined;
  /** Its first record for each time that it is drawn, and how many it has there, as of `laidAt`. */
  readonly places: number[] = [];
  room = 0;
  laidAt = 0;
  isQueued = false;
  /** As `see` last found it. */
  isMagnified = false;
  /** The children that it reads. */
  parts: readonly SceneNode[] = [];

  constructor(readonly node: SceneNode) {}

  /** How many records it needs now. */
  abstract count(): number;
  /** Writes all of its `room`, starting at a word of the table. */
  abstract pack(table: QuadTable, at: number): void;

  /** For a table that has `look`: local to clip space, and the pixels in a local unit. */
  see?(toClip: Float64Array | undefined, pixelsPerUnit: number): void;

  /** Has its records written again before the next draw. */
  invalidate(): void {
    if (this.isQueued || this.laidAt !== this.table?.laidAt) return;
    this.isQueued = true;
    this.table.queue[this.table.queued++] = this;
  }

  release(): void {
    this.table = undefined;
  }
}

/** Items that are drawn together, and the records that the table gave them. */
export interface Stretch {
  readonly items: readonly QuadItem[];
  first: number;
  count: number;
}

/** The GLSL of one kind of quad, and the texels in each of its records. */
export interface QuadKind {
  stride: number;
  vertex: string;
  fragment: string;
}

/** Four bytes of straight colour. */
export const packColor = (color: Color, opacity: number): number =>
  byte(color[0]) |
  (byte(color[1]) << 8) |
  (byte(color[2]) << 16) |
  (byte(color[3] * opacity) << 24);
const byte = (part: number): number => Math.max(0, Math.min(255, part * 255 + 0.5)) | 0;

/** The records of all the quads of one kind in a scene, in the order that they are drawn. */
export class QuadTable extends GrowingTexture {
  readonly stretches = new Set<Stretch>();
  /** The item of each record. Each layout has a new list, since picking may hold ids from the last. */
  owners: QuadItem[] = [];
  readonly textures: Record<string, GrowingTexture> = { records: this };
  readonly queue: (QuadItem | undefined)[] = [];
  queued = 0;
  /** -1 while the records must be laid out anew. */
  laidAt = -1;
  floats = new Float32Array(this.data.buffer);
  words = new Int32Array(this.data.buffer);
  /** Something that is left out of the picture. */
  fault: Mistake | undefined = undefined;

  constructor(
    scene: Scene,
    readonly quads: QuadKind,
  ) {
    super(scene.root, 'rgba32ui');
  }

  /** Brings the records up to date, and says whether any had to be. */
  repack(): boolean {
    const { queue, queued } = this;
    if (!queued && this.laidAt > 0) return false;
    for (let i = 0; i < queued; i++) {
      const item = queue[i]!;
      queue[i] = undefined;
      item.isQueued = false;
      if (item.laidAt !== this.laidAt) continue;
      if (item.count() > item.room) this.laidAt = -1;
      else for (let j = 0; j < item.places.length; j++) this.writeItem(item, item.places[j]);
    }
    this.queued = 0;
    if (this.laidAt < 0) this.layOut();
    return true;
  }

  /** Lets items that depend on the view see it, before each draw. */
  look?(items: readonly QuadItem[], space: Space, frame: Frame): void;

  private writeItem(item: QuadItem, place: number): void {
    const { stride } = this.quads;
    item.pack(this, place * stride * 4);
    this.touch(place * stride, (place + item.room) * stride);
  }

  private layOut(): void {
    const owners: QuadItem[] = (this.owners = []);
    const laidAt = tick();
    for (const stretch of this.stretches) {
      stretch.first = owners.length;
      for (const item of stretch.items) {
        if (item.laidAt !== laidAt) {
          const count = item.count();
          // One that has outgrown its room may well do so again.
          item.room = item.room && count > item.room ? count + (count >> 2) + 1 : count;
          item.laidAt = laidAt;
          item.table = this;
          item.places.length = 0;
          item.isQueued = false;
        }
        item.places.push(owners.length);
        for (let i = 0; i < item.room; i++) owners.push(item);
      }
      stretch.count = owners.length - stretch.first;
    }
    this.grow(owners.length * this.quads.stride);
    this.floats = new Float32Array(this.data.buffer);
    this.words = new Int32Array(this.data.buffer);
    for (let at = 0; at < owners.length; at += owners[at].room) this.writeItem(owners[at], at);
    this.laidAt = laidAt;
  }

  /**
   * Writes a record's origin and axes: those of `frame`, which is x, y and its first axis, under a
   * tag's own placement. The origin takes two floats a side, so that it holds far from 0.
   */
  place(at: number, { x, y, rotation, scale }: Placement, frame: Float64Array): void {
    const { floats } = this;
    const cos = rotation ? Math.cos(rotation * RADIANS) : 1;
    const sin = rotation ? Math.sin(rotation * RADIANS) : 0;
    const scaleX = scale ? scale[0] : 1;
    const scaleY = scale ? scale[scale.length - 1] : 1;
    for (let side = 0; side < 2; side++) {
      const fromX = (side ? sin : cos) * scaleX;
      const fromY = (side ? cos : -sin) * scaleY;
      const origin = (side ? y : x) + fromX * frame[0] + fromY * frame[1];
      floats[at + side] = origin;
      floats[at + 2 + side] = origin - Math.fround(origin);
      floats[at + 4 + side] = fromX * frame[2] + fromY * frame[3];
      floats[at + 6 + side] = fromY * frame[2] - fromX * frame[3];
    }
  }
}
