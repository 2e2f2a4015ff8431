import {
  asMistake,
  type BufferStore,
  type Draw,
  ELEMENT_ARRAYS,
  type Frame,
  isPacked,
  type Mistake,
  restartIndex,
  type Stream,
  tick,
} from '../../../src/index.js';
import { cornersOf, LIST_MODES, listPrimitives, type PrimitiveList } from './primitives.js';

/** Each object gets its own copy of its vertices. Past this, copies cost more than calls. */
export const MOST_VERTICES = 2 ** 22;

export const isPerVertex = ({ constant, divisor }: Stream): boolean => !constant && !divisor;

/** One GL draw. There are several only where points, lines and triangles follow each other. */
export interface Part {
  mode: number;
  first: number;
  count: number;
}

/** The vertices of all of a batch's draws, one after another. */
export class MergedGeometry {
  parts: Part[] = [];
  isIndexed = false;
  /** Draws with a mistake in their counts, which they report, and are left out for. */
  readonly faults: Mistake[] = [];
  /** Why the draws cannot be merged at present. */
  obstacle: string | undefined = undefined;

  private readonly streams: Stream[];
  /** The mode, first and count of each draw. */
  private readonly ranges: Int32Array;
  /** For each vertex, its object and its number in the author's buffers. */
  private sources = new Int32Array(0);
  private isTooLarge = false;
  private measuredAt = 0;
  private listedAt = 0;
  private copiedAt = 0;

  constructor(
    private readonly draws: readonly Draw[],
    private readonly sourceStore: BufferStore,
    private readonly indexStore: BufferStore,
    /** One for each stream that has a value for each vertex. */
    private readonly copies: readonly BufferStore[],
  ) {
    this.streams = draws[0].setup.geometry.streams.filter(isPerVertex);
    this.ranges = new Int32Array(draws.length * 3);
  }

  update(frame: Frame): void {
    const { streams } = this;
    const { indices, streams: all } = this.draws[0].setup.geometry;
    let shapedAt = Math.max(frame.scene.rangesChangedAt, indices?.shapeChangedAt ?? 0);
    let isOnGpu = indices?.writtenByGpu;
    for (let i = 0; i < all.length; i++) {
      shapedAt = Math.max(shapedAt, all[i].store.shapeChangedAt);
      isOnGpu ||= all[i].store.writtenByGpu && isPerVertex(all[i]);
    }
    if (isOnGpu) return void (this.obstacle = 'the GPU writes their vertices');
    if (shapedAt >= this.measuredAt) {
      if (this.measure(frame) || (indices?.shapeChangedAt ?? 0) >= this.listedAt) this.list();
      this.measuredAt = tick();
    }
    this.obstacle = this.isTooLarge ? TOO_LARGE : undefined;
    const { copiedAt } = this;
    for (let i = 0; i < streams.length; i++) {
      if (streams[i].store.owner.changedAt < copiedAt) continue;
      this.copy(streams[i], this.copies[i]);
      this.copiedAt = tick();
    }
  }

  /** Says whether the range of any draw has changed. */
  private measure(frame: Frame): boolean {
    const { draws, ranges, faults } = this;
    let changed = false;
    const outer = frame.faults;
    frame.faults = faults;
    faults.length = 0;
    draws.forEach((draw, i) => {
      let count = 0;
      try {
        draw.prepare(frame);
        ({ count } = draw);
      } catch (thrown) {
        frame.setup = undefined;
        frame.report(asMistake(thrown, draw.node));
      }
      const at = i * 3;
      if (ranges[at] === draw.mode && ranges[at + 1] === draw.first && ranges[at + 2] === count)
        return;
      ranges.set([draw.mode, draw.first, count], at);
      changed = true;
    });
    frame.faults = outer;
    return changed;
  }

  private list(): void {
    const { draws, ranges } = this;
    const { indices } = draws[0].setup.geometry;
    const restart = indices && restartIndex(indices.data);
    const known = new Map<string, PrimitiveList>();
    const lists: PrimitiveList[] = [];
    const parts: Part[] = (this.parts = []);
    let [vertexCount, cornerCount] = [0, 0];
    for (let at = 0; at < ranges.length; at += 3) {
      const [mode, first, count] = [ranges[at], ranges[at + 1], ranges[at + 2]];
      if ((this.isTooLarge = vertexCount + (indices ? 0 : count) > MOST_VERTICES)) break;
      const key = `${mode} ${first} ${count}`;
      const list =
        known.get(key) ??
        listPrimitives(mode, count, (i) =>
          !indices ? first + i : indices.data[first + i] === restart ? -1 : indices.data[first + i],
        );
      known.set(key, list);
      lists.push(list);
      const { length } = list.corners;
      const listMode = LIST_MODES[cornersOf(mode)];
      if (parts.at(-1)?.mode === listMode) parts.at(-1)!.count += length;
      else if (length) parts.push({ mode: listMode, first: cornerCount, count: length });
      vertexCount += list.vertices.length;
      cornerCount += length;
    }
    this.isTooLarge ||= Math.max(vertexCount, cornerCount / 6) > MOST_VERTICES;
    if (this.isTooLarge) lists.length = vertexCount = cornerCount = 0;

    // Where no vertex is used twice, the corners only count up.
    this.isIndexed = cornerCount > vertexCount;
    const sources = (this.sources = new Int32Array(vertexCount * 2));
    const corners = new Uint32Array(this.isIndexed ? cornerCount : 0);
    let [vertex, corner] = [0, 0];
    lists.forEach((list, object) => {
      if (this.isIndexed) for (const place of list.corners) corners[corner++] = vertex + place;
      for (const source of list.vertices) {
        sources[vertex * 2] = object;
        sources[vertex++ * 2 + 1] = source;
      }
    });
    this.sourceStore.set(sources);
    this.indexStore.set(corners);
    this.listedAt = tick();
    this.copiedAt = 0;
  }

  /** The numbers keep their type, so that GL reads them just as it would the author's. */
  private copy({ store, size, offset, stride, isPadded }: Stream, copy: BufferStore): void {
    const { sources } = this;
    const { type, data: from } = store;
    if (isPacked(type)) [size, stride] = [1, isPadded ? stride : 1];
    const length = (sources.length / 2) * size;
    const fits = copy.type === type && copy.length === length;
    const data = fits ? copy.data : new ELEMENT_ARRAYS[type](length);
    for (let vertex = 1, at = 0; vertex < sources.length; vertex += 2) {
      const start = sources[vertex] * stride + offset;
      for (let i = 0; i < size; i++) data[at++] = from[start + i];
    }
    copy.set(data, type);
  }
}

const TOO_LARGE = `together they have more than ${MOST_VERTICES} vertices; <instanced-draw> suits large meshes`;
