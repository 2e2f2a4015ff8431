import type { SceneNode } from '../../../src/index.js';

type Declared = readonly [column: number, row: number, word: number];

/** The cell that a child of the grid paints, if it paints one. */
export type CellReader = (child: SceneNode) => Declared | undefined;

/** Hears what the markup now says of a cell, and what it said before. Either may be nothing. */
export type CellListener = (column: number, row: number, word?: number, previous?: number) => void;

/** What the markup says of one cell. Of several tags that paint it, the last wins. */
interface Claim {
  cell: Declared;
  tags: number;
}

const keyOf = ([column, row]: Declared): string => `${column} ${row}`;

/** Follows the children of a grid. An edit to one of them costs the same however many there are. */
export class CellMarkup {
  private claims = new Map<string, Claim>();
  private readonly keys = new Map<SceneNode, string>();
  /** The children to read again; all of them if there is no such set. */
  private stale: Set<SceneNode> | undefined = undefined;

  constructor(
    private readonly grid: SceneNode,
    private readonly read: CellReader,
  ) {}

  /** Notes that a child has changed, come or gone; with none, that any may have. */
  changed(child?: SceneNode): void {
    if (child) this.stale?.add(child);
    else this.stale = undefined;
  }

  /** Tells `listener` of each cell of which the markup says something new. */
  update(listener: CellListener): void {
    if (this.stale?.size === 0) return;
    /** What was said before of each cell that may have changed. */
    const before = new Map<string, Declared | undefined>();
    if (!this.stale || !this.readSome(this.stale, before)) this.readAll(before);
    this.stale = new Set();
    for (const [key, previous] of before) {
      const cell = this.claims.get(key)?.cell;
      if (cell?.[2] === previous?.[2]) continue;
      const [column, row] = (cell ?? previous)!;
      listener(column, row, cell?.[2], previous?.[2]);
    }
  }

  /** Returns false where tags share a cell, and only reading them all in order can say which wins. */
  private readSome(children: Set<SceneNode>, before: Map<string, Declared | undefined>): boolean {
    const { claims, keys, grid } = this;
    for (const child of children) {
      const key = keys.get(child);
      if (key === undefined) continue;
      if (claims.get(key)!.tags > 1) return false;
      before.set(key, claims.get(key)!.cell);
      claims.delete(key);
      keys.delete(child);
    }
    for (const child of children) {
      const cell = child.parent === grid && this.read(child);
      if (!cell) continue;
      if (claims.has(keyOf(cell)) && child !== grid.children.at(-1)) return false;
      this.claim(child, cell, before);
    }
    return true;
  }

  private readAll(before: Map<string, Declared | undefined>): void {
    for (const [key, { cell }] of this.claims) if (!before.has(key)) before.set(key, cell);
    this.claims = new Map();
    this.keys.clear();
    for (const child of this.grid.children) {
      const cell = this.read(child);
      if (cell) this.claim(child, cell, before);
    }
  }

  private claim(child: SceneNode, cell: Declared, before: Map<string, Declared | undefined>): void {
    const key = keyOf(cell);
    const rival = this.claims.get(key);
    if (!before.has(key)) before.set(key, rival?.cell);
    this.claims.set(key, { cell, tags: (rival?.tags ?? 0) + 1 });
    this.keys.set(child, key);
  }
}
