import type { BufferStore } from '../../../src/index.js';
import { type Culler, type PointList, shareWithin } from '../sprites/index.js';
import { PointCells, SeenCells } from './point-cells.js';

/** The share of the points in view below which culling pays, and its list stays small. */
const SMALL_PART = 1 / 6;

/** Points are sorted only once few of them are in view. All that draw them share the cells. */
const sorted = new WeakMap<PointList, PointCells>();

export class VisibleList implements Culler {
  private readonly seen = new SeenCells();
  private vertices = new Uint32Array(0);
  /** What the list was made from. */
  private listed: { cells?: PointCells; count: number; corners: number } = { count: 0, corners: 0 };

  constructor(private readonly list: BufferStore) {}

  cull(points: PointList, planes: Float64Array, count: number, corners: number): boolean {
    const { seen, listed } = this;
    if (shareWithin(points, planes) > SMALL_PART) return false;
    let cells = sorted.get(points);
    if (!cells) sorted.set(points, (cells = new PointCells(points)));
    const most = cells.look(planes, seen);
    if (most > 1.5 * SMALL_PART * count) return false;
    if (
      seen.changed ||
      listed.cells !== cells ||
      listed.count !== count ||
      listed.corners !== corners
    ) {
      if (this.vertices.length < most * corners)
        this.vertices = new Uint32Array(Math.ceil(most * corners * 1.25));
      const length = cells.list(seen, count, corners, this.vertices);
      this.list.set(this.vertices.subarray(0, length));
      this.listed = { cells, count, corners };
      seen.changed = false;
    }
    return true;
  }

  forget(): void {
    this.listed.cells = undefined;
  }
}
