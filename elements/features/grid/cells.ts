import {
  type Color,
  color,
  hasStyledColor,
  Mistake,
  packColor,
  type Resource,
  type SceneNode,
  tick,
  unexpected,
  whole,
} from '../../../src/index.js';
import { type CellListener, CellMarkup, type CellReader } from './cell-markup.js';
import { CELL_RANGE, CellTree } from './cell-tree.js';

/** A colour, the number of a picture in the atlas, or nothing. */
export type CellValue = string | ArrayLike<number> | number | null | undefined;
export type Cell<Value = CellValue> = readonly [column: number, row: number, value: Value];

export const cellIndex = whole(-CELL_RANGE, CELL_RANGE - 1);
export const pictureIndex = whole(0, 0xffff);

/** The bytes are red, green, blue and alpha. With no alpha, the rest is a picture's number plus 1. */
export function colorWord(parts: Color): number {
  const word = packColor(parts);
  return word >>> 24 ? word >>> 0 : 0;
}

/** A drawing has few colours and many cells, so each text is read once. */
const words = new Map<string, number>();

function pack(value: CellValue): number {
  if (value == null) return 0;
  if (typeof value === 'number') return pictureIndex.parse(value) + 1;
  if (typeof value !== 'string') return colorWord(color.parse(value));
  let word = words.get(value);
  if (word !== undefined) return word;
  word = colorWord(color.parse(value));
  if (words.size > 4096) words.clear();
  // A colour such as currentColor differs from grid to grid, and from theme to theme.
  if (!hasStyledColor(value)) words.set(value, word);
  return word;
}

function unpack(word: number): string | number {
  if (!(word >>> 24)) return word - 1;
  const bytes = word >>> 24 === 255 ? [0, 8, 16] : [0, 8, 16, 24];
  return `#${bytes.map((bit) => ((word >>> bit) & 255).toString(16).padStart(2, '0')).join('')}`;
}

function checked(index: number): number {
  if ((index | 0) === index) return index;
  throw unexpected(`a whole column or row from ${-CELL_RANGE} to ${CELL_RANGE - 1}`, index);
}

const isTranslucent = (word: number): number => +(word >>> 24 > 0 && word >>> 24 < 255);

/** The painted cells of one grid. */
export class Cells implements Resource {
  tree = new CellTree();
  changedAt = 0;
  /** When the grid was last compiled. */
  compiledAt = 0;
  /** How many need blending. */
  translucent = 0;
  private readonly markup: CellMarkup | undefined;

  constructor(grid?: SceneNode, read?: CellReader) {
    this.markup = grid && new CellMarkup(grid, read!);
  }

  changed(key: string): void {
    if (key === 'children') this.markup?.changed();
  }

  childChanged(child: SceneNode): void {
    this.markup?.changed(child);
  }

  private put(column: number, row: number, word: number): boolean {
    const previous = this.tree.set(column, row, word);
    if (previous === word) return false;
    this.translucent += isTranslucent(word) - isTranslucent(previous);
    this.changedAt = tick();
    if (this.tree.isEmpty) this.tree = new CellTree();
    return true;
  }

  /** Says whether that changed the cell. */
  set(column: number, row: number, value: CellValue): boolean {
    return this.put(checked(column), checked(row), pack(value));
  }

  get(column: number, row: number): string | number | null {
    const word = this.tree.get(checked(column), checked(row));
    return word ? unpack(word) : null;
  }

  list(): Cell<string | number>[] {
    const cells: Cell<string | number>[] = [];
    this.tree.forEach((column, row, word) => cells.push([column, row, unpack(word)]));
    return cells.sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  }

  /** Replaces them all, or none if one is bad. */
  load(cells: Iterable<Cell>): void {
    if (typeof cells !== 'object' || !cells?.[Symbol.iterator])
      throw unexpected('a list of cells', cells);
    const next = new Cells();
    let index = 0;
    try {
      for (const cell of cells) {
        if (cell?.length !== 3) throw unexpected('[column, row, value]', cell);
        next.set(cell[0], cell[1], cell[2]);
        index++;
      }
    } catch (thrown) {
      throw thrown instanceof Mistake
        ? new Mistake(thrown.code, `cell ${index}: ${thrown.message}`)
        : thrown;
    }
    ({ tree: this.tree, translucent: this.translucent } = next);
    this.changedAt = tick();
  }

  /** Follows the markup where it has changed, and leaves alone what a script has done elsewhere. */
  current(): this {
    this.markup?.update(this.declare);
    return this;
  }

  private readonly declare: CellListener = (column, row, word, previous) => {
    if (word !== undefined || this.tree.get(column, row) === previous)
      this.put(column, row, word ?? 0);
  };
}
