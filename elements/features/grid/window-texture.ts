import { DataTexture, type Frame, type SceneNode } from '../../../src/index.js';
import type { CellWindow } from './cell-tree.js';
import type { Cells } from './cells.js';

/** The window is this much larger than the view on each side, so that most pans upload nothing. */
export const MARGIN = 1 / 8;
/** The texture grows by steps, so that a zoom seldom makes a new one. */
const roundedUp = (side: number): number => Math.ceil(side / 128) * 128;

/** The cells in and around the view, one to a texel. Its size follows the screen's, never the drawing's. */
export class WindowTexture implements CellWindow {
  level = 0;
  left = 0;
  top = 0;
  width = 0;
  height = 0;
  readonly texture: DataTexture;
  private words = new Uint32Array(0);
  private across = 0;
  private down = 0;
  private filledAt = -1;

  constructor(
    node: SceneNode,
    private readonly cells: Cells,
  ) {
    this.texture = node.scene!.renderer!.own(new DataTexture(node, 'rgba8'));
  }

  follow(frame: Frame, view: CellWindow): void {
    const isCurrent =
      this.filledAt === this.cells.changedAt &&
      view.level === this.level &&
      view.left >= this.left &&
      view.top >= this.top &&
      view.left + view.width <= this.left + this.width &&
      view.top + view.height <= this.top + this.height;
    if (!isCurrent) this.fill(frame, view);
  }

  private fill(frame: Frame, view: CellWindow): void {
    const marginX = Math.ceil(view.width * MARGIN);
    const marginY = Math.ceil(view.height * MARGIN);
    const left = (this.left = view.left - marginX);
    // An even first row lets the shader tell odd rows by their place.
    const top = (this.top = Math.floor((view.top - marginY) / 2) * 2);
    const width = (this.width = view.width + 2 * marginX);
    const height = (this.height = view.height + 2 * marginY + 1);
    this.level = view.level;
    const across = (this.across = Math.max(this.across, roundedUp(width)));
    this.down = Math.max(this.down, roundedUp(height));
    if (this.words.length < across * this.down) this.words = new Uint32Array(across * this.down);

    const words = this.words.fill(0, 0, across * height);
    this.cells.tree.forEach((x, y, word) => (words[(y - top) * across + x - left] = word), this);
    this.texture
      .reserve(frame, across, this.down)
      .uploadData(new Uint8Array(words.buffer), { x: 0, y: 0, z: 0, width, height, depth: 1 });
    this.filledAt = this.cells.changedAt;
  }
}
