import { Mistake, quote } from '../diagnostics/mistake.js';
import { suggest } from '../diagnostics/suggest.js';
import { numberFrom } from '../values/numbers.js';

export type DecimalMark = 'point' | 'comma';

/** What an author asks of a file. */
export interface Request {
  /** As written. Left out, it means all of them. */
  columns?: string;
  decimal?: DecimalMark;
  /** What an empty cell stands for, or `skip`. */
  missing?: number | string;
}

/** The chosen columns of a file, whatever its format. Rows count from 0, without headers and blanks. */
export interface Table {
  /** What messages call each column. */
  labels: readonly string[];
  length: number;
  /** Numbers that merely stand in a list, and make no vertices by their rows. */
  isList: boolean;
  /** A number wherever the cell spells one. */
  cell(row: number, column: number): unknown;
  /** The whole row, with the columns that were not chosen too. */
  record(row: number): unknown;
  /** The row's number in the file, as a spreadsheet counts. */
  rowNumber(row: number): number;
}

export const badFile = (message: string): Mistake => new Mistake('bad-file', message);

export const isMissing = (cell: unknown): boolean =>
  cell == null || (typeof cell === 'string' && /^(|-|#?n\/?a|nan|null|none)$/i.test(cell.trim()));

export const recordOf = (names: readonly string[], cellAt: (place: number) => unknown): object =>
  Object.fromEntries(names.map((name, place) => [name, cellAt(place)]));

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

/** The number that a word spells with this decimal mark, perhaps with grouped thousands and a currency sign. */
export function numberWith(mark: DecimalMark, word: string): number | undefined {
  word = word.replace(/\s?\p{Sc}\s?/u, '');
  if (!SPELLINGS[mark].test(word)) return undefined;
  const bare = word.replace(mark === 'point' ? /[,\s'\u2019]/g : /[.\s'\u2019]/g, '');
  return numberFrom(bare.replace(',', '.'));
}
