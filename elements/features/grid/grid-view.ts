import type { LocalView } from '../layer-2d/index.js';
import type { CellWindow } from './cell-tree.js';
import type { SeedMesh } from './seed-mesh.js';
import { cellAt, type Tiling } from './tilings.js';

/** Cells of fewer CSS pixels than this are not drawn one by one. */
export const SMALLEST_CELL = 4;
/** A square of this side holds the centre of a pixel however it is turned, so no block is missed. */
const SMALLEST_BLOCK = 1.5;
const MOST_VERTICES = 2 ** 23;
const MOST_BLOCKS = 2 ** 22;

const origin = new Float64Array(3);

/** Which cells are in view, in doubles. The GPU is only told of places relative to the first. */
export class GridView implements CellWindow {
  level = 0;
  left = 0;
  top = 0;
  width = 0;
  height = 0;
  /** Whether cells are large and few enough to draw from the seed. */
  isNear = true;
  /** Device pixels to a cell size. */
  cellPixels = 0;
  /** Clip space to the lattice: x's column, y's column and the translation. */
  private readonly toLattice = new Float64Array(6);
  /** Local units to a step of the lattice, along each axis. */
  private readonly scale = new Float64Array(2);

  constructor(
    readonly local: LocalView,
    readonly tiling: Tiling,
  ) {}

  /** Follows `local`, which must be up to date. `stroke` is in device pixels. Returns false if there is nothing to see. */
  update(cellSize: number, mesh: SeedMesh, stroke: number, longestSide: number): boolean {
    const { local, scale, toLattice: back } = this;
    const { unit, pitch, shift, brick } = this.tiling;
    const { half, toLocal, center } = local;
    if (local.isCollapsed || !(half[0] * half[1])) return false;
    for (let k = 0; k < 2; k++) {
      scale[k] = unit[k] * cellSize;
      back[k] = toLocal[k] / scale[k];
      back[2 + k] = toLocal[2 + k] / scale[k];
      back[4 + k] = center[k] / scale[k];
    }
    if (!Number.isFinite(back[0] + back[1] + back[2] + back[3] + back[4] + back[5])) return false;

    this.cellPixels = local.pixelsPerUnit * cellSize;
    const { box, fillVertices, outlineVertices } = mesh;
    // A mitre reaches four half widths.
    const reach = stroke && (2 * stroke + 2) / this.cellPixels;
    const reachX = reach / unit[0];
    const reachY = reach / unit[1];
    this.cover(0, box[0] - reachX, box[1] - reachY, box[2] + shift + reachX, box[3] + reachY);
    this.isNear =
      this.cellPixels >= (SMALLEST_CELL - 1e-6) * local.pixelRatio &&
      this.width * this.height * (fillVertices + outlineVertices) <= MOST_VERTICES &&
      Math.max(this.width, this.height) <= longestSide;
    if (this.isNear) return this.width > 0 && this.height > 0;

    let cellsInPixel = 0;
    for (let k = 0; k < 2; k++) {
      const steps = Math.sqrt((back[k] / half[0]) ** 2 + (back[2 + k] / half[1]) ** 2);
      cellsInPixel = Math.max(cellsInPixel, steps / pitch[k]);
    }
    let level = Math.max(0, Math.ceil(Math.log2(cellsInPixel * SMALLEST_BLOCK)));
    do {
      const side = 2 ** level;
      this.cover(
        level++,
        brick[0],
        brick[1],
        brick[0] + shift + pitch[0] * side,
        brick[1] + pitch[1] * side,
      );
    } while (
      this.width * this.height > MOST_BLOCKS ||
      Math.max(this.width, this.height) > longestSide
    );
    return this.width * this.height > 0;
  }

  /** Becomes the blocks that show, if each draws within this box from its own start. */
  private cover(level: number, left: number, top: number, right: number, bottom: number): void {
    const { toLattice: back } = this;
    const stepX = this.tiling.pitch[0] * 2 ** level;
    const stepY = this.tiling.pitch[1] * 2 ** level;
    const across = Math.abs(back[0]) + Math.abs(back[2]);
    const down = Math.abs(back[1]) + Math.abs(back[3]);
    this.level = level;
    this.left = Math.ceil((back[4] - across - right) / stepX);
    this.top = Math.ceil((back[5] - down - bottom) / stepY);
    this.width = Math.floor((back[4] + across - left) / stepX) - this.left + 1;
    this.height = Math.floor((back[5] + down - top) / stepY) - this.top + 1;
  }

  /** A mat4 from the lattice, with the first cell in view at 0, to clip space. */
  writeToClip(out: Float64Array): void {
    const { scale, left, top } = this;
    const { pitch } = this.tiling;
    origin[0] = left * pitch[0] * scale[0];
    origin[1] = top * pitch[1] * scale[1];
    this.local.writeToClip(out, origin);
    for (let i = 0; i < 8; i++) out[i] *= scale[i >> 2];
    out[15] = 1;
  }

  /** A mat3x2 from clip space to the blocks of a window. */
  writeToWindow(out: Float64Array, { level, left, top }: CellWindow): void {
    const { pitch, brick } = this.tiling;
    for (let i = 0; i < 6; i++)
      out[i] = (this.toLattice[i] - (i > 3 ? brick[i & 1] : 0)) / pitch[i & 1] / 2 ** level;
    out[4] -= left;
    out[5] -= top;
  }

  /** The cell near those in view that has these low bits, as the shader packs them. */
  cellNumbered(id: number): { column: number; row: number } {
    return {
      column: this.left + (((id - this.left) << 16) >> 16),
      row: this.top + ((((id >> 16) - this.top) << 17) >> 17),
    };
  }

  /** The cell at the centre of a pixel, packed likewise and counted from the bottom left. */
  cellAtPixel(id: number): { column: number; row: number } {
    const { toLattice: back } = this;
    const { half } = this.local;
    const x = ((id & 0xffff) + 0.5) / half[0] - 1;
    const y = ((id >> 16) + 0.5) / half[1] - 1;
    return cellAt(
      this.tiling,
      back[0] * x + back[2] * y + back[4],
      back[1] * x + back[3] * y + back[5],
    );
  }
}
