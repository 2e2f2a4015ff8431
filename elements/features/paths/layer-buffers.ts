import {
  BufferStore,
  checkBufferSize,
  firstVertexProvokes,
  type SceneNode,
} from '../../../src/index.js';
import { grown } from './geometry/contours.js';
import { type Mesh, UNDER, VERTEX_WORDS } from './geometry/mesh.js';

/** After so many paths come some empty triangles, so that a path that grows pushes few others along. */
const PATHS_PER_GAP = 32;

/** Where the triangles of one path are kept. A `room` is at least its `count`. */
export class Slot {
  vertexAt = 0;
  vertexCount = 0;
  vertexRoom = 0;
  indexAt = 0;
  indexCount = 0;
  indexRoom = 0;
  /** Its place in the list that is drawn, or -1. */
  listAt = -1;
  listRoom = 0;
}

const roomFor = (count: number, before: number): number =>
  before ? Math.ceil(count * 0.5) * 3 : count;

function fitted<T extends Uint32Array>(array: T, length: number): T {
  checkBufferSize(length * 4);
  return grown(array, length);
}

/**
 * A layer's triangles. A path's vertices and indices stay wherever there was room for them. The list
 * that is drawn holds the indices of the paths in sight, in painting order.
 */
export class LayerBuffers {
  readonly vertices: BufferStore;
  readonly list: BufferStore;
  vertexCount = 0;
  private words = new Uint32Array(0);
  private indices = new Uint32Array(0);
  private listed = new Uint32Array(0);
  private indexCount = 0;
  private listLength = 0;
  private abandonedVertices = 0;
  /** A mesh puts a triangle's flat values in its last corner, and this device reads the first. */
  private readonly turnsTriangles: boolean;

  constructor(layer: SceneNode) {
    this.turnsTriangles = firstVertexProvokes(layer.scene!.renderer!.device);
    this.vertices = new BufferStore(layer, { usage: 'dynamic-draw' });
    this.list = new BufferStore(layer, { isIndex: true, usage: 'dynamic-draw' });
    this.vertices.mirror(this.words, 0, 0, 0);
  }

  /** Most of the storage belongs to paths that have gone or moved. */
  get isWasteful(): boolean {
    return this.abandonedVertices > 4096 + this.vertexCount / 2;
  }

  /** Starts filling the storage from its beginning. Every slot must be emptied too. */
  clear(): void {
    this.vertexCount = this.indexCount = this.abandonedVertices = 0;
  }

  abandon(slot: Slot): void {
    this.abandonedVertices += slot.vertexRoom;
  }

  store(slot: Slot, { words, indices, vertexCount, indexCount }: Mesh): void {
    if (vertexCount > slot.vertexRoom || indexCount > slot.indexRoom) {
      // A path that has outgrown its place once is likely to do so again.
      const vertexRoom = roomFor(vertexCount, slot.vertexRoom);
      const indexRoom = roomFor(indexCount, slot.indexRoom);
      this.words = fitted(this.words, (this.vertexCount + vertexRoom) * VERTEX_WORDS);
      this.indices = fitted(this.indices, this.indexCount + indexRoom);
      this.abandon(slot);
      slot.vertexAt = this.vertexCount;
      slot.indexAt = this.indexCount;
      this.vertexCount += slot.vertexRoom = vertexRoom;
      this.indexCount += slot.indexRoom = indexRoom;
    }
    const { vertexAt, indexAt } = slot;
    const { words: allWords, indices: allIndices } = this;
    // A subarray to copy from would be garbage, for each path in each frame.
    for (let i = 0, to = vertexAt * VERTEX_WORDS; i < vertexCount * VERTEX_WORDS; i++)
      allWords[to++] = words[i];
    const a = this.turnsTriangles ? 2 : 0;
    const b = (a + 1) % 3;
    const c = (a + 2) % 3;
    for (let i = 0, to = indexAt; i < indexCount; i += 3) {
      allIndices[to++] = vertexAt + indices[i + a];
      allIndices[to++] = vertexAt + indices[i + b];
      allIndices[to++] = vertexAt + indices[i + c];
    }
    slot.vertexCount = vertexCount;
    slot.indexCount = indexCount;
    this.sendVertices(slot);
  }

  /** The first `filled` vertices are the fill's. */
  recolor(slot: Slot, filled: number, fill: number, stroke: number): void {
    for (let i = 0; i < slot.vertexCount; i++) {
      const at = (slot.vertexAt + i) * VERTEX_WORDS;
      this.words[at + 2] = i < filled ? fill : stroke;
      const isMixed = this.words[at + 7] >>> 31;
      if (isMixed) this.words[at + UNDER] = fill;
    }
    this.sendVertices(slot);
  }

  private sendVertices({ vertexAt, vertexCount }: Slot): void {
    const start = vertexAt * VERTEX_WORDS;
    const end = start + vertexCount * VERTEX_WORDS;
    this.vertices.mirror(this.words, this.vertexCount * VERTEX_WORDS, start, end);
  }

  /** Brings a slot's place in the list up to date, unless it has outgrown that. */
  relist(slot: Slot): boolean {
    const fits = slot.listAt >= 0 && slot.indexCount <= slot.listRoom;
    if (fits) this.write(slot.listAt, slot.listRoom, slot.indexAt, slot.indexCount);
    return fits;
  }

  /** Lists slots in order. Unless `afresh`, each stays where it is if it can. */
  arrange(slots: readonly Slot[], afresh: boolean): void {
    let at = 0;
    let needed = 0;
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i];
      const { listAt, indexCount, indexRoom } = slot;
      const opensGap = i % PATHS_PER_GAP === 0 && (afresh || listAt < 0);
      const gap = opensGap && i ? 3 * PATHS_PER_GAP * 2 : afresh ? 0 : Math.max(0, listAt - at);
      this.write(at, gap, 0, 0);
      at += gap;
      if (afresh || at !== listAt || slot.listRoom !== indexRoom)
        this.write(at, indexRoom, slot.indexAt, indexCount);
      slot.listAt = at;
      at += slot.listRoom = indexRoom;
      needed += indexRoom + 6;
    }
    this.list.mirror(this.listed, (this.listLength = at), 0, 0);
    if (!afresh && at > needed * 1.5 + 3072) this.arrange(slots, true);
  }

  /** Fills `room` places with `count` indices and then empty triangles, and sends what differs. */
  private write(at: number, room: number, from: number, count: number): void {
    const { indices, listLength } = this;
    const listed = (this.listed = fitted(this.listed, at + room));
    let first = -1;
    let last = -1;
    for (let i = 0; i < room; i++) {
      const index = i < count ? indices[from + i] : 0;
      if (listed[at + i] === index && at + i < listLength) continue;
      listed[(last = at + i)] = index;
      if (first < 0) first = last;
    }
    if (first >= 0) this.list.mirror(listed, listLength, first, last + 1);
  }

  release(): void {
    this.vertices.release();
    this.list.release();
  }
}
