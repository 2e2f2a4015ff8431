import { Mistake, quote } from '../diagnostics/mistake.js';
import { suggest } from '../diagnostics/suggest.js';
import { describe } from '../values/number-lists.js';
import { numberFrom } from '../values/numbers.js';

export type DecimalMark = 'point' | 'comma';

/** What an author asks of a file. */
export interface Request {
  /** As written. Left out, it means all of them. */
  columns?: string;
  decimal?: DecimalMark;
  /** What an empty cell stands for. */
  missing?: number;
  /** Reads a cell that is no number, such as a colour. */
  readWord?(word: string): readonly number[] | undefined;
}

export interface Selection {
  numbers: ArrayLike<number>;
  /** How many of them make a row, where the file says. */
  rowSize?: number;
}

export const badFile = (message: string): Mistake => new Mistake('bad-file', message);

export const badCell = (row: number, column: string, expected: string, found: unknown): Mistake =>
  badFile(
    `row ${row}, column ${column}: expected ${expected}, found ${describe(found ?? '')}.${
      isMissing(found) ? ' Fill it in, or say what it stands for, as in missing="0".' : ''
    }`,
  );

export const isMissing = (cell: unknown): boolean =>
  cell == null || (typeof cell === 'string' && /^(|-|#?n\/?a|nan|null|none)$/i.test(cell.trim()));

/** Names match in any case, and with spaces, `-` and `_` alike. */
export const plainName = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .trim();

/** Between commas if there are any, so that a name may hold spaces. */
export const splitColumns = (columns: string): string[] =>
  columns
    .split(columns.includes(',') ? ',' : /\s+/)
    .map((name) => name.trim())
    .filter(Boolean);

/** The place of a column among the names. An exact match goes before a loose one. */
export function findColumn(name: string, names: readonly string[]): number {
  const placesBy = (form: (text: string) => string) =>
    names.flatMap((each, place) => (form(each) === form(name) ? [place] : []));
  const exact = placesBy((text) => text.trim());
  const places = exact.length ? exact : placesBy(plainName);
  if (places.length === 1) return places[0];
  throw badFile(
    places.length
      ? `columns ${places.map((place) => place + 1).join(' and ')} are all called ${quote(name)}. Rename one, or give columns by number.`
      : `there is no column ${quote(name)}.${suggest(name, names.filter(Boolean))}`,
  );
}

const spelling = (mark: string, group: string) =>
  new RegExp(
    `^[-+\\u2212]?(\\d*|[1-9]\\d{0,2}(?:[${group}\\s'\\u2019]\\d{3})+)(?:[${mark}]\\d*)?(?:e[-+]?\\d+)?$`,
    'i',
  );
const SPELLINGS = { point: spelling('.', ','), comma: spelling(',', '.') };

/** The number that a word spells with this decimal mark, and perhaps with grouped thousands. */
export function numberWith(mark: DecimalMark, word: string): number | undefined {
  if (!SPELLINGS[mark].test(word)) return undefined;
  const bare = word.replace(mark === 'point' ? /[,\s'\u2019]/g : /[.\s'\u2019]/g, '');
  return numberFrom(bare.replace(',', '.'));
}

/** The numbers of rows, cell by cell. Each column must give as many in one row as in another. */
export class Collector {
  private numbers = new Float64Array(0);
  private length = 0;
  private readonly sizes: number[] = [];

  constructor(
    private readonly labels: readonly string[],
    private readonly rows: number,
  ) {}

  add(row: number, column: number, cell: number | ArrayLike<number>): void {
    const size = typeof cell === 'number' ? 1 : cell.length;
    const expected = (this.sizes[column] ??= size);
    if (size !== expected) {
      throw badFile(
        `row ${row}, column ${this.labels[column]}: it gives ${size} numbers, and those above give ${expected}.`,
      );
    }
    if (this.length + size > this.numbers.length) {
      const room = Math.max(this.rows * this.labels.length, (this.length + size) * 2);
      const numbers = new Float64Array(room);
      numbers.set(this.numbers);
      this.numbers = numbers;
    }
    if (typeof cell === 'number') this.numbers[this.length] = cell;
    else this.numbers.set(cell, this.length);
    this.length += size;
  }

  get selection(): Selection {
    return {
      numbers: this.numbers.subarray(0, this.length),
      rowSize: this.sizes.reduce((sum, size) => sum + size, 0) || undefined,
    };
  }
}
