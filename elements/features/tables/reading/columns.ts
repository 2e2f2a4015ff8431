import { quote, suggest } from '../../../../src/index.js';
import { badFile } from './cells.js';

/** Names match in any case, with spaces, `-` and `_` alike, and without the `#` of a commented header. */
const plainName = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/^#(?=.)/, '')
    .replace(/[\s_-]+/g, ' ')
    .trim();

/** Between commas if there are any, so that a name may hold spaces. */
export const splitColumns = (columns: string): string[] =>
  columns
    .split(columns.includes(',') ? ',' : /\s+/)
    .map((name) => name.trim())
    .filter(Boolean);

/** The names of a table's columns, indexed so that a wide table costs no more for each name. */
export class ColumnNames {
  private readonly places = new Map<string, number[]>();

  constructor(readonly names: readonly string[]) {
    names.forEach((name, place) => {
      const key = plainName(name);
      if (!this.places.get(key)?.push(place)) this.places.set(key, [place]);
    });
  }

  has(name: string): boolean {
    return this.places.has(plainName(name));
  }

  /** The names in `columns`, which may be a single one with spaces or commas in it. */
  split(columns: string): string[] {
    const names = splitColumns(columns);
    return this.has(columns) && !names.every((name) => this.has(name)) ? [columns] : names;
  }

  /** The place of a column. An exact match goes before a loose one. */
  find(name: string, advice = ''): number {
    const loose = this.places.get(plainName(name)) ?? [];
    const exact = loose.filter((place) => this.names[place].trim() === name);
    const places = exact.length ? exact : loose;
    if (places.length === 1) return places[0];
    throw badFile(
      places.length
        ? `columns ${places.map((place) => place + 1).join(' and ')} are all called ${quote(name)}. Rename one, or give columns by number.`
        : `there is no column ${quote(name)}.${suggest(name, this.names.filter(Boolean))}${advice}`,
    );
  }
}

/** The columns that `columns` numbers from 1, unless it holds anything else. */
export function placesIn(columns: string, width: number): number[] | undefined {
  const places = splitColumns(columns).map((name) => (/^\d+$/.test(name) ? +name - 1 : -1));
  return places.every((place) => place >= 0 && place < width) ? places : undefined;
}

/** A name that comes again gets its column's number, so that no cell hides another. */
export function recordOf(names: readonly string[], cellAt: (place: number) => unknown): object {
  const fields = new Map<string, unknown>();
  names.forEach((name, place) =>
    fields.set(fields.has(name) ? `${name} ${place + 1}` : name, cellAt(place)),
  );
  return Object.fromEntries(fields);
}

/**
 * Has a record answer to the names in `columns` as they are spelt there. They are not enumerable,
 * so a list of its fields shows each once. The record may be the author's own, so it is copied.
 */
export function withAliases(
  record: object,
  names: readonly string[],
  cellAt: (column: number) => unknown,
): object {
  if (names.every((name) => Object.hasOwn(record, name))) return record;
  const copy = { ...record };
  names.forEach((name, column) => {
    if (!Object.hasOwn(copy, name))
      Object.defineProperty(copy, name, { value: cellAt(column), writable: true });
  });
  return copy;
}
