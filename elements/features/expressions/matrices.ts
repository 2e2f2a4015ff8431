import { Mistake } from '../../../src/index.js';
import {
  Matrix,
  mismatch,
  type Numeric,
  numeric,
  typeName,
  UNDEFINED,
  type Value,
} from './values.js';

export const matrixOf = (
  columns: number,
  rows: number,
  at: (column: number, row: number) => number,
): Matrix =>
  new Matrix(
    columns,
    rows,
    Array.from({ length: columns * rows }, (_, i) => at(Math.floor(i / rows), i % rows)),
  );

export const entry = ({ numbers, rows }: Matrix, column: number, row: number): number =>
  numbers[column * rows + row];

export function matrix(value: Value, mustBeSquare = false): Matrix {
  const found = numeric(value);
  if (found instanceof Matrix && !(mustBeSquare && found.rows !== found.columns)) return found;
  throw mismatch(`expected a ${mustBeSquare ? 'square ' : ''}matrix, found ${typeName(value)}.`);
}

/** The product of linear algebra. A vector is a row on the left, and a column on the right. */
export function product(a: Exclude<Numeric, number>, b: Exclude<Numeric, number>): Numeric {
  const left = a instanceof Matrix ? a : new Matrix(a.length, 1, a);
  const right = b instanceof Matrix ? b : new Matrix(1, b.length, b);
  if (left.columns !== right.rows)
    throw mismatch(`the sizes differ: ${typeName(a)} cannot multiply ${typeName(b)}.`);
  const result = matrixOf(right.columns, left.rows, (column, row) => {
    let sum = 0;
    for (let k = 0; k < left.columns; k++) sum += entry(left, k, row) * entry(right, column, k);
    return sum;
  });
  return left === a && right === b ? result : result.numbers;
}

function cofactor(m: Matrix, column: number, row: number): number {
  const minor = matrixOf(m.columns - 1, m.rows - 1, (c, r) =>
    entry(m, c + +(c >= column), r + +(r >= row)),
  );
  return ((column + row) % 2 ? -1 : 1) * determinant(minor);
}

export const determinant = (m: Matrix): number =>
  m.rows === 1
    ? m.numbers[0]
    : m.column(0).reduce((sum, number, row) => sum + number * cofactor(m, 0, row), 0);

export function inverse(m: Matrix): Matrix {
  const area = determinant(m);
  if (!area) throw new Mistake(UNDEFINED, 'the matrix has no inverse, since its determinant is 0.');
  return matrixOf(m.columns, m.rows, (column, row) => cofactor(m, row, column) / area);
}
