import { Mistake, plural } from '../diagnostics/mistake.js';
import { colorReader, describe, isTypedArray } from '../values/number-lists.js';
import { numberFrom } from '../values/numbers.js';
import { badFile, isMissing, type Request, type Table } from './cells.js';
import type { Scale } from './scale.js';

export interface Selection {
  numbers: ArrayLike<number>;
  /** How many of them make a row, where the file says. */
  rowSize?: number;
}

interface Options extends Pick<Request, 'missing'> {
  /** One for each column, or none. */
  scales?: readonly Scale[];
  /** The number for a colour's channel at its fullest. */
  colorTop?: number;
}

type Numbers = number | ArrayLike<number>;

const sizeOf = (numbers: Numbers): number => (typeof numbers === 'number' ? 1 : numbers.length);

const isNumberList = (cell: unknown): cell is ArrayLike<number> =>
  isTypedArray(cell) || (Array.isArray(cell) && cell.every(Number.isFinite));

/** Gives the numbers of one column's cell in a row, or nothing for an empty one that is skipped. */
function columnReader(table: Table, column: number, options: Options) {
  const { scales, colorTop } = options;
  const missing = `${options.missing ?? ''}`;
  const scale = scales?.[column];
  const readColor = colorReader(4, colorTop);
  const skips = /^skip$/i.test(missing);
  const standIn = skips || !missing ? undefined : (numberFrom(missing) ?? missing);
  const cellAt = (row: number): unknown => {
    const cell = table.cell(row, column);
    if (typeof cell === 'number') return cell;
    // "NA" and "None" are good names for a category.
    return (scale?.isCategorical ? (cell ?? '') === '' : isMissing(cell)) ? standIn : cell;
  };
  scale?.fit(table, column, cellAt);

  return (row: number): Numbers | undefined => {
    const cell = cellAt(row);
    if (cell === undefined && skips) return undefined;
    let numbers: Numbers | undefined;
    if (scale) numbers = scale.map(cell, colorTop);
    else if (typeof cell === 'string') numbers = readColor(cell);
    else if (typeof cell === 'number' || isNumberList(cell)) numbers = cell;
    if (numbers !== undefined) return numbers;
    const advice =
      cell === undefined
        ? ' Fill it in, add missing="skip", or say what it stands for, as in missing="0".'
        : typeof cell === 'string' && !scale?.isCategorical && !/\d/.test(cell)
          ? ' Names need a <data-scale type="category">.'
          : '';
    throw badFile(
      `${placeOf(table, row, column)}: expected ${scale?.expected ?? 'a number'}, found ${describe(cell ?? table.cell(row, column) ?? '')}.${advice}`,
    );
  };
}

const placeOf = (table: Table, row: number, column: number): string =>
  `row ${table.rowNumber(row)}, column ${table.labels[column]}`;

/** A table's numbers, row by row. A skipped cell gives NaN, so that buffers from one file stay in step. */
export function collect(table: Table, options: Options = {}): Selection {
  const { labels, length } = table;
  const { scales } = options;
  if (scales?.length && scales.length !== labels.length) {
    throw new Mistake(
      'bad-value',
      `expected a <data-scale> for each of ${plural(labels.length, 'column')}, found ${scales.length}.`,
    );
  }
  const readers = labels.map((_, column) => columnReader(table, column, options));
  const sizes = readers.map((read, column) => {
    for (let row = 0; row < length; row++) {
      const numbers = read(row);
      if (numbers !== undefined) return sizeOf(numbers);
    }
    return scales?.[column]?.size ?? 1;
  });
  const rowSize = sizes.reduce((sum, size) => sum + size, 0);
  const all = new Float64Array(length * rowSize);
  for (let row = 0, at = 0; row < length; row++) {
    for (let column = 0; column < sizes.length; at += sizes[column++]) {
      const numbers = readers[column](row);
      if (numbers === undefined) all.fill(NaN, at, at + sizes[column]);
      else if (sizeOf(numbers) !== sizes[column]) {
        throw badFile(
          `${placeOf(table, row, column)}: it gives ${sizeOf(numbers)} numbers, and those above give ${sizes[column]}.`,
        );
      } else if (typeof numbers === 'number') all[at] = numbers;
      else all.set(numbers, at);
    }
  }
  return { numbers: all, rowSize: table.isList || !length ? undefined : rowSize };
}
