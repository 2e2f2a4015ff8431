import type { Frame } from '../../../src/render/frame.js';
import type { Space } from '../space/index.js';
import type { CellWindow } from './cell-tree.js';
import type { SeedMesh } from './seed-mesh.js';
import { cellAt, type Tiling } from './tilings.js';

/** Cells of fewer CSS pixels than this are not drawn one by one. */
export const SMALLEST_CELL = 4;
/** A square of this side holds the centre of a pixel however it is turned, so no block is missed. */
const SMALLEST_BLOCK = 1.5;
const MOST_VERTICES = 2 ** 23;
const MOST_BLOCKS = 2 ** 22;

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
  /** The lattice to clip space, and back: x's column, y's column and the translation. */
  private readonly toClip = new Float64Array(7);
  private readonly toLattice = new Float64Array(6);
  readonly half = new Float64Array(2);

  constructor(
    readonly space: Space,
    readonly tiling: Tiling,
  ) {}

  /** `stroke` is in device pixels. Returns false if there is nothing to see. */
  update(
    frame: Frame,
    cellSize: number,
    mesh: SeedMesh,
    stroke: number,
    longestSide: number,
  ): boolean {
    const { space, half, toClip: m, toLattice: back } = this;
    const { unit, pitch, shift, brick } = this.tiling;
    const local = space.toClip(frame);
    for (let k = 0; k < 2; k++) {
      half[k] = space.pixelSize(frame)[k] / 2;
      m[k] = local[k] * unit[0] * cellSize;
      m[2 + k] = local[4 + k] * unit[1] * cellSize;
      m[4 + k] = local[12 + k];
    }
    m[6] = local[14];
    const determinant = m[0] * m[3] - m[1] * m[2];
    back[0] = m[3] / determinant;
    back[1] = -m[1] / determinant;
    back[2] = -m[2] / determinant;
    back[3] = m[0] / determinant;
    back[4] = -back[0] * m[4] - back[2] * m[5];
    back[5] = -back[1] * m[4] - back[3] * m[5];
    if (!Number.isFinite(back[4] + back[5]) || !(half[0] * half[1])) return false;

    this.cellPixels = space.pixelsPerUnit(frame) * cellSize;
    const { box, fillVertices, outlineVertices } = mesh;
    // A mitre reaches four half widths.
    const reach = stroke && (2 * stroke + 2) / this.cellPixels;
    const reachX = reach / unit[0];
    const reachY = reach / unit[1];
    this.cover(0, box[0] - reachX, box[1] - reachY, box[2] + shift + reachX, box[3] + reachY);
    this.isNear =
      this.cellPixels >= (SMALLEST_CELL - 1e-6) * space.pixelRatio(frame) &&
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
    const { toClip: m, left, top } = this;
    const { pitch } = this.tiling;
    for (let k = 0; k < 2; k++) {
      out[k] = m[k];
      out[4 + k] = m[2 + k];
      out[12 + k] = m[k] * left * pitch[0] + m[2 + k] * top * pitch[1] + m[4 + k];
    }
    out[14] = m[6];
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
    const { toLattice: back, half } = this;
    const x = ((id & 0xffff) + 0.5) / half[0] - 1;
    const y = ((id >> 16) + 0.5) / half[1] - 1;
    return cellAt(
      this.tiling,
      back[0] * x + back[2] * y + back[4],
      back[1] * x + back[3] * y + back[5],
    );
  }
}
