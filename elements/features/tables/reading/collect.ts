import { colorReader, describe, isTypedArray, Mistake, plural } from '../../../../src/index.js';
import { badFile, firstAt, placeOf, type Request, type Table } from './cells.js';
import { Column } from './column.js';
import { isDate } from './dates.js';
import type { Scale } from './scale.js';

export interface Selection {
  numbers: ArrayLike<number>;
  /** How many of them make a row, where the file says. */
  rowSize?: number;
  /** What became of the rows that are not drawn as the file has them. */
  notes?: string[];
}

interface Options extends Pick<Request, 'missing' | 'dateOrder'> {
  /** One for each column, or none. */
  scales?: readonly Scale[];
  /** The number for a colour's channel at its fullest. */
  colorTop?: number;
}

type Numbers = number | ArrayLike<number>;

const sizeOf = (numbers: Numbers): number => (typeof numbers === 'number' ? 1 : numbers.length);

const isNumberList = (cell: unknown): cell is ArrayLike<number> =>
  isTypedArray(cell) || (Array.isArray(cell) && cell.every(Number.isFinite));

/** Counts the rows that a warning is about, each once. Rows must come in order. */
class Tally {
  private count = 0;
  private first = -1;
  private last = -1;

  add(row: number): void {
    if (row === this.last) return;
    if (!this.count++) this.first = row;
    this.last = row;
  }

  /** A sentence such as "2 of 9 rows are …", or none. */
  sentence(table: Table, what: string): string[] {
    const { count, first } = this;
    if (!count) return [];
    const rows = `${count} of ${plural(table.length, 'row')} ${count > 1 ? 'are' : 'is'}`;
    return [`${rows} ${what}${firstAt(count, table.rowNumber(first))}`];
  }
}

function adviceFor(cell: unknown, column: Column, scale?: Scale): string {
  if (cell === undefined)
    return ' Fill it in, add missing="skip", or say what it stands for, as in missing="0".';
  if (typeof cell !== 'string' || scale?.isCategorical) return '';
  if (isDate(cell))
    return column.holdsDates
      ? ' It does not fit date-order.'
      : ' The cells above it are not dates.';
  return /\p{N}|^[-+]?inf/iu.test(cell) ? '' : ' Names need a <data-scale type="category">.';
}

/** Gives the numbers of one column's cell in a row, or nothing for an empty one that is skipped. */
function columnReader(table: Table, index: number, options: Options) {
  const { scales, colorTop } = options;
  const scale = scales?.[index];
  const readColor = colorReader(4, colorTop);
  const column = new Column(table, index, options);
  const cells = scale?.fit(column);

  return (row: number, outside?: Tally): Numbers | undefined => {
    const cell = cells ? cells[row] : column.value(row);
    if (cell === undefined && column.skips) return undefined;
    let numbers: Numbers | undefined;
    if (scale) {
      if (scale.isCategorical || typeof cell === 'number') numbers = scale.map(cell, colorTop);
      if (scale.isOutside(cell)) outside?.add(row);
    } else if (typeof cell === 'string') numbers = column.holdsDates ? undefined : readColor(cell);
    else if (typeof cell === 'number' || isNumberList(cell)) numbers = cell;
    if (numbers !== undefined) return numbers;
    const expected = scale?.expected ?? (column.holdsDates ? 'a date' : 'a number');
    throw badFile(
      `${placeOf(table, row, index)}: expected ${expected}, found ${describe(cell ?? table.raw(row, index) ?? '')}.${adviceFor(cell, column, scale)}`,
    );
  };
}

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
  const skipped = new Tally();
  const outside = labels.map(() => new Tally());
  for (let row = 0, at = 0; row < length; row++) {
    for (let column = 0; column < sizes.length; at += sizes[column++]) {
      const numbers = readers[column](row, outside[column]);
      if (numbers === undefined) {
        all.fill(NaN, at, at + sizes[column]);
        skipped.add(row);
      } else if (sizeOf(numbers) !== sizes[column]) {
        throw badFile(
          `${placeOf(table, row, column)}: it gives ${sizeOf(numbers)} numbers, and those above give ${sizes[column]}.`,
        );
      } else if (typeof numbers === 'number') all[at] = numbers;
      else all.set(numbers, at);
    }
  }
  const notes = [
    ...table.notes,
    ...skipped.sentence(table, 'skipped for an empty cell'),
    ...outside.flatMap((tally, column) =>
      tally.sentence(table, `outside the domain of the scale for column ${labels[column]}`),
    ),
  ];
  return { numbers: all, rowSize: table.isList || !length ? undefined : rowSize, notes };
}
