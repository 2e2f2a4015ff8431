import {
  color,
  defineTag,
  Mistake,
  notNegative,
  number,
  oneOf,
  patchable,
  positive,
  type SceneNode,
  tick,
} from '../../../src/index.js';
import { atlasIn, paint } from '../layer-2d/index.js';
import { recolor } from '../pickable/index.js';
import { type Cell, cellIndex, Cells, type CellValue, colorWord, pictureIndex } from './cells.js';
import { Grid, type GridValues } from './grid.js';
import { cellAt, TILINGS } from './tilings.js';

type GridNode = SceneNode<GridValues, Cells>;

export const gridCell = defineTag({
  name: 'grid-cell',
  summary: 'One painted cell of a grid.',
  kind: 'part',
  within: ['infinite-grid'],
  attributes: {
    ...patchable({
      column: { type: cellIndex, default: 0, doc: 'Counted to the right.' },
      row: { type: cellIndex, default: 0, doc: 'Counted down.' },
      color: { type: color, default: [0, 0, 0, 1], doc: "In place of the grid's fill." },
    }),
    picture: {
      type: pictureIndex,
      doc: "Which picture of the atlas lies on the grid's fill. It goes before `color`.",
    },
  },
  changed(node) {
    const { parent } = node;
    if (!parent?.is(infiniteGrid)) return;
    parent.resource.childChanged(node);
    repaint(parent);
  },
});

/** Picking finds a cell whatever its paint, so the ids stay good. */
const repaint = (node: SceneNode): void => recolor(node, node.markChanged);

function declaredCell(node: SceneNode): Cell<number> | undefined {
  if (!node.is(gridCell) || node.isDisabled) return undefined;
  if ([...(node.mistakes?.values() ?? [])].some(({ severity }) => severity === 'error'))
    return undefined;
  const { column, row, color, picture } = node.values;
  return [column, row, picture === undefined ? colorWord(color) : picture + 1];
}

export const infiniteGrid = defineTag({
  name: 'infinite-grid',
  summary:
    'An endless grid of cells, of which only those in view are drawn. A `vertex-buffer` named `seed` gives them another shape, and a `texture-2d` named `atlas` pictures.',
  kind: 'command',
  calls: ['drawArraysInstanced', 'drawArrays', 'texSubImage2D'],
  attributes: {
    tiling: {
      type: oneOf(['square', 'hexagon', 'triangle'], { hex: 'hexagon' }),
      default: 'square' as const,
      doc: 'How cells are laid out and, without a `seed`, their shape.',
    },
    ...patchable({
      cellSize: { type: positive, default: 32, doc: "A cell's width, in world units." },
      fill: { ...paint('The colour of cells that are not painted.'), default: [0, 0, 0, 0] },
      stroke: { ...paint('The colour of the outlines.'), default: [0.5, 0.5, 0.5, 0.5] },
      strokeWidth: { type: notNegative, default: 1, doc: 'In CSS pixels, at any zoom.' },
    }),
  },
  resource: (node): Cells => new Cells(node, declaredCell),
  members: {
    setCell: {
      doc: '`setCell(column, row, value)` paints a cell with a colour, or with the picture of that number. `null` clears it.',
      call(node: GridNode, column: number, row: number, value: CellValue): void {
        if (node.resource.current().set(column, row, value)) repaint(node);
      },
    },
    getCell: {
      doc: "`getCell(column, row)` gives a colour as `#rrggbb` or `#rrggbbaa`, a picture's number, or `null`.",
      call: (node: GridNode, column: number, row: number) =>
        node.resource.current().get(column, row),
    },
    listCells: {
      doc: '`listCells()` gives every painted cell as `[column, row, value]`, row by row.',
      call: (node: GridNode) => node.resource.current().list(),
    },
    loadCells: {
      doc: '`loadCells(cells)` replaces all cells with such a list. If it throws, nothing has changed.',
      call(node: GridNode, cells: Iterable<Cell>): void {
        node.resource.current().load(cells);
        repaint(node);
      },
    },
    clearCells: {
      doc: '`clearCells()` clears every cell.',
      call(node: GridNode): void {
        node.resource.current().load([]);
        repaint(node);
      },
    },
    cellAt: {
      doc: '`cellAt(x, y)` gives the `{ column, row }` at a point in world units.',
      call({ values: { tiling, cellSize } }: GridNode, x: number, y: number) {
        const { unit } = TILINGS[tiling];
        return cellAt(
          TILINGS[tiling],
          number.parse(x) / cellSize / unit[0],
          number.parse(y) / cellSize / unit[1],
        );
      },
    },
  },
  command(node, env, compiler): Grid {
    const atlas = atlasIn(env, node);
    const pictures = atlas?.pictures ?? 0;
    for (const cell of node.parts(gridCell)) {
      const { picture = -1 } = cell.values;
      if (picture < pictures) continue;
      const found = atlas
        ? `the atlas has ${pictures}, counted from 0`
        : 'there is no <texture-2d name="atlas"> in scope';
      compiler.report(
        new Mistake('out-of-range', `it asks for picture ${picture}, and ${found}.`),
        cell,
      );
    }
    // A cell says nothing when it gains or loses a mistake, but the grid is then compiled again.
    for (const cell of node.children)
      if (cell.restructuredAt > node.resource.compiledAt) node.resource.childChanged(cell);
    node.resource.compiledAt = tick();
    return new Grid(node, env, compiler, node.resource);
  },
});
