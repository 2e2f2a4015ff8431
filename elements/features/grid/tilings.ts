export type Point = readonly [x: number, y: number];

/**
 * Where cells lie. Lengths are in lattice steps, in which every corner is a whole number: so two cells
 * work out a shared corner to the very same float, and no gap can open between them.
 */
export interface Tiling {
  /** A lattice step, in cell sizes. */
  unit: Point;
  /** From one column, and one row, to the next. */
  pitch: Point;
  /** How far odd rows move right. */
  shift: number;
  /** Whether a cell is upside down where its column and row add up to an odd number. */
  flips: boolean;
  seed: readonly Point[];
  /** How many of the seed's edges a cell outlines. Its neighbours see to the rest. */
  edges: number;
  center: Point;
  /** Where the rectangle starts that stands for a cell from afar. */
  brick: Point;
}

const ROOT_3 = Math.sqrt(3);

// prettier-ignore
export const TILINGS = {
  square: {
    unit: [1, 1], pitch: [1, 1], shift: 0, flips: false, edges: 2, center: [0.5, 0.5], brick: [0, 0],
    seed: [[0, 1], [0, 0], [1, 0], [1, 1]],
  },
  hexagon: {
    unit: [0.5, ROOT_3 / 6], pitch: [2, 3], shift: 1, flips: false, edges: 3, center: [1, 2], brick: [0, 0.5],
    seed: [[0, 3], [0, 1], [1, 0], [2, 1], [2, 3], [1, 4]],
  },
  triangle: {
    unit: [0.5, ROOT_3 / 2], pitch: [1, 1], shift: 0, flips: true, edges: 3, center: [1, 2 / 3], brick: [0.5, 0],
    seed: [[0, 1], [1, 0], [2, 1]],
  },
} satisfies Record<string, Tiling>;

/** The cell that holds a point of the lattice. In a regular tiling it has the nearest centre. */
export function cellAt(
  { unit, pitch, shift, flips, center, brick }: Tiling,
  x: number,
  y: number,
): { column: number; row: number } {
  const guessedRow = Math.floor((y - brick[1]) / pitch[1]);
  const guessedColumn = Math.floor((x - brick[0] - shift * (guessedRow & 1)) / pitch[0]);
  let nearest = Infinity;
  let found = { column: guessedColumn, row: guessedRow };
  for (const row of [guessedRow, guessedRow - 1, guessedRow + 1]) {
    for (const column of [guessedColumn, guessedColumn - 1, guessedColumn + 1]) {
      const centerY = flips && (column + row) & 1 ? 1 - center[1] : center[1];
      const distance = Math.hypot(
        (x - column * pitch[0] - shift * (row & 1) - center[0]) * unit[0],
        (y - row * pitch[1] - centerY) * unit[1],
      );
      if (distance < nearest) [nearest, found] = [distance, { column, row }];
    }
  }
  return found;
}
