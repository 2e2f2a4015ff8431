/** A rectangle of blocks, each 2 ** `level` cells a side. */
export interface CellWindow {
  level: number;
  left: number;
  top: number;
  width: number;
  height: number;
}

const DEPTH = 32;
/** Columns and rows run from minus this up to one less than it. */
export const CELL_RANGE = 2 ** (DEPTH - 1);
/** A node is its four quarters and a sample. Quarters are nodes, and at the last level values. */
const SAMPLE = 4;
const NODE = 5;
/** The node at 0 stays empty, and stands for every quarter that is. */
const ROOT = NODE;

const quarterOf = (column: number, row: number, level: number): number =>
  (((column ^ CELL_RANGE) >>> level) & 1) | ((((row ^ CELL_RANGE) >>> level) & 1) << 1);

const path = new Uint32Array(DEPTH);

/**
 * A 32-bit value for each cell of a plane, nearly all of them 0: a quadtree in one array. Each node
 * keeps the first value under it as a sample, so a view from afar visits no more nodes than it has blocks.
 */
export class CellTree {
  private words = new Uint32Array(NODE * 64);
  private end = ROOT + NODE;
  /** The first of a chain of nodes that can be used again. */
  private spare = 0;

  get bytes(): number {
    return this.words.byteLength;
  }

  get isEmpty(): boolean {
    return !this.words[ROOT + SAMPLE];
  }

  get(column: number, row: number): number {
    let found = ROOT;
    for (let level = DEPTH; level--;) found = this.words[found + quarterOf(column, row, level)];
    return found;
  }

  /** Returns the value that was there. */
  set(column: number, row: number, value: number): number {
    let node = ROOT;
    for (let level = DEPTH - 1; level; level--) {
      const slot = (path[level] = node) + quarterOf(column, row, level);
      node = this.words[slot];
      if (node) continue;
      if (!value) return 0;
      node = this.take();
      this.words[slot] = node;
    }
    const { words } = this;
    const slot = (path[0] = node) + quarterOf(column, row, 0);
    const previous = words[slot];
    words[slot] = value;
    for (let level = 0; level < DEPTH; level++) {
      node = path[level];
      const first = words[node] || words[node + 1] || words[node + 2] || words[node + 3];
      const sample = level ? words[first + SAMPLE] : first;
      if (sample === words[node + SAMPLE]) break;
      words[node + SAMPLE] = sample;
      if (sample || node === ROOT) continue;
      words[path[level + 1] + quarterOf(column, row, level + 1)] = 0;
      words[node] = this.spare;
      this.spare = node;
    }
    return previous;
  }

  private take(): number {
    const node = this.spare;
    if (node) {
      this.spare = this.words[node];
      this.words[node] = 0;
      return node;
    }
    if (this.end === this.words.length) {
      const words = new Uint32Array(this.end * 2);
      words.set(this.words);
      this.words = words;
    }
    return (this.end += NODE) - NODE;
  }

  /** Calls back with each block in a window that is not all 0, and its sample; by default, each cell. */
  forEach(visit: (x: number, y: number, value: number) => void, within?: CellWindow): void {
    const { words } = this;
    const { left = -Infinity, top = -Infinity, level = 0 } = within ?? {};
    const right = within ? left + within.width : Infinity;
    const bottom = within ? top + within.height : Infinity;
    const descend = (node: number, x: number, y: number, side: number): void => {
      for (let quarter = 0; quarter < 4; quarter++) {
        const child = words[node + quarter];
        const childX = x + side * (quarter & 1);
        const childY = y + side * (quarter >> 1);
        if (!child || childX >= right || childY >= bottom) continue;
        if (childX + side <= left || childY + side <= top) continue;
        if (side > 1) descend(child, childX, childY, side / 2);
        else visit(childX, childY, level ? words[child + SAMPLE] : child);
      }
    };
    const side = Math.max(1, CELL_RANGE / 2 ** level);
    descend(ROOT, -side, -side, side);
  }
}
