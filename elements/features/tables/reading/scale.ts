import { utcTicks } from 'd3-time';
import { type Color, Mistake, plural } from '../../../../src/index.js';
import type { Column } from './column.js';
import { DATE_ORDERS, dateIn, type DateOrder, dateWith, isDate } from './dates.js';
import { numberLabel, timeLabel } from './labels.js';
import { looseNumber, numberWith } from './number-cells.js';
import { nameColors, rampColors } from './palettes.js';
import { evenTicks, logTicks } from './ticks.js';

export interface ScaleValues {
  type?: 'linear' | 'log' | 'sqrt' | 'time' | 'category' | 'auto';
  domain?: readonly (number | string | Date)[];
  range?: readonly number[] | readonly Color[];
  opacity?: number;
}

const CURVES = {
  linear: { bend: (value: number) => value, expected: 'a number' },
  log: { bend: Math.log, expected: 'a number above 0' },
  sqrt: { bend: Math.sqrt, expected: 'a number from 0' },
  time: { bend: (value: number) => value, expected: 'a date' },
};

const asYear = (value: number) => dateWith('ymd', `${value}-01`);
const asDay = (value: number) =>
  dateWith('ymd', `${value}`.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3'));

/** A spreadsheet counts days, of which number 25569 starts 1970. These are 1927 to 2119. */
const asSerial = (value: number) =>
  value >= 10_000 && value < 80_000 ? Math.round((value - 25_569) * 86_400_000) : undefined;

/**
 * How the numbers of a column become moments: as years, as days like 20240131 or 45322, as Unix
 * seconds, or else as milliseconds. Seconds from 1973 on would be the first three years of milliseconds.
 */
function clockFor(values: readonly number[]): (value: number) => number | undefined {
  const calendar = [asYear, asDay, asSerial].find((read) =>
    values.every((each) => read(each) !== undefined),
  );
  if (calendar && values.length) return calendar;
  const largest = values.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
  return largest >= 1e8 && largest < 1e11 ? (value) => value * 1000 : (value) => value;
}

/** Whether they are all above 0, and the greatest is a hundred times the least. */
function spansDecades(values: readonly number[]): boolean {
  const least = values.reduce((a, b) => Math.min(a, b), Infinity);
  return least > 0 && values.some((each) => each >= 100 * least);
}

const nameOf = (value: unknown): string =>
  value instanceof Date ? `${value.toJSON()}` : String(value);

/** The number by which a name is also found, so that `1` finds `1.0`, and a date another spelling of it. */
const numberOf = (value: unknown): number | undefined =>
  typeof value === 'boolean' ? +value : (looseNumber(nameOf(value)) ?? dateIn(DATE_ORDERS, value));

/** Turns a column's own units, or its names, into places, sizes or colours. */
export class Scale {
  isCategorical = false;
  /** Its column, as `columns` spells it. */
  column = '';
  /** The author's, or else a palette. */
  range: NonNullable<ScaleValues['range']> = [];
  /** Each name with its number, in the order of the domain or else of the file. */
  private readonly categories = new Map<string, number>();
  private readonly numberedCategories = new Map<number, number>();
  private ends = [0, 1];
  private curve = CURVES.linear;
  /** Turns the numbers of a time scale's column into milliseconds. */
  private clock?: (value: number) => number | undefined;
  private dateOrders: readonly DateOrder[] = DATE_ORDERS;

  constructor(private readonly values: ScaleValues) {}

  /** The numbers that it gives for a cell. */
  get size(): number {
    return typeof this.range[0] === 'number' ? 1 : 4;
  }

  /** Whether it gives colours when it has no `range`. */
  protected get takesPalette(): boolean {
    return false;
  }

  get expected(): string {
    return this.isCategorical ? 'a name in the domain' : this.curve.expected;
  }

  /** Takes from a column what its attributes leave open, and returns its cells as `map` takes them. */
  fit(column: Column): unknown[] {
    const { table, index, holdsDates } = column;
    const { domain, range } = this.values;
    const type = this.values.type === 'auto' ? undefined : this.values.type;
    const complaint = (message: string) =>
      new Mistake('bad-value', `the <data-scale> of column ${table.labels[index]} ${message}`);
    if (!range && !this.takesPalette)
      throw complaint('needs a range, as in range="0 300" or range="white teal".');
    this.column = table.called[index];
    this.setRange(range ?? rampColors());
    const all = (read: (row: number) => unknown) =>
      Array.from({ length: table.length }, (_, row) => read(row));

    // Misspelt numbers must not pass for names, which a short list of colours rules out.
    if (type ? type === 'category' : !!domain || this.size > 1) {
      const names = all((row) => column.name(row));
      const isNumeric = (each: unknown) => !isDate(each) && Number.isFinite(numberOf(each));
      if (type || !(domain ?? names).some(isNumeric)) {
        this.listCategories(domain ?? names);
        const { size: count } = this.categories;
        const hasColors = this.size === 1 || count <= (range?.length ?? 0);
        const isListed = (name: unknown) => name === undefined || this.placeOf(name) >= 0;
        // Dates are names only where each has its own colour or its place in the domain.
        this.isCategorical = !!type || !holdsDates || (hasColors && names.every(isListed));
        if (this.isCategorical) {
          if (range && !hasColors)
            throw complaint(`has ${plural(range.length, 'colour')} for ${count} names. Add more.`);
          if (!range) this.setRange(nameColors(count));
          return names;
        }
      }
    }

    this.isCategorical = false;
    const cells = all((row) => column.value(row));
    const numbers = cells.filter((cell) => typeof cell === 'number');
    this.curve = CURVES[(type ?? (holdsDates ? 'time' : 'linear')) as keyof typeof CURVES];
    if (this.values.type === 'auto' && !holdsDates && spansDecades(numbers))
      this.curve = CURVES.log;
    this.clock = this.curve === CURVES.time && !holdsDates ? clockFor(numbers) : undefined;
    this.dateOrders = holdsDates ? column.dateOrders : DATE_ORDERS;
    // Beside dates, a number in the domain is a year if it can be.
    const readEnd = (end: unknown) =>
      (this.curve === CURVES.time && typeof end === 'number' ? asYear(end) : undefined) ??
      this.numberFor(end);
    const usable = (
      domain ? domain.map(readEnd) : numbers.map((each) => this.numberFor(each))
    ).filter((value) => Number.isFinite(this.curve.bend(value)));
    if (domain && (domain.length !== 2 || usable.length !== 2)) {
      const example = this.curve === CURVES.time ? ' such as 2024-01-31' : '';
      throw complaint(
        `needs a domain of two ends, each ${this.expected}${example}; found ${domain.map(nameOf).join(' ')}.`,
      );
    }
    this.ends =
      domain || !usable.length
        ? usable
        : [
            type === 'sqrt' ? 0 : usable.reduce((a, b) => Math.min(a, b)),
            usable.reduce((a, b) => Math.max(a, b)),
          ];
    return cells;
  }

  private setRange(stops: Scale['range']): void {
    const { opacity = 1 } = this.values;
    const faded = (color: Color) => color.map((part, i) => (i === 3 ? part * opacity : part));
    this.range = typeof stops[0] === 'number' ? stops : (stops as Color[]).map(faded);
  }

  private listCategories(names: readonly unknown[]): void {
    const { categories, numberedCategories } = this;
    categories.clear();
    numberedCategories.clear();
    for (const name of names) {
      if (name === undefined || categories.has(nameOf(name))) continue;
      const number = numberOf(name);
      if (number !== undefined && !numberedCategories.has(number))
        numberedCategories.set(number, categories.size);
      categories.set(nameOf(name), categories.size);
    }
  }

  private placeOf(name: unknown): number {
    if (name === undefined) return NaN;
    return this.categories.get(nameOf(name)) ?? this.numberedCategories.get(numberOf(name)!) ?? NaN;
  }

  /** A number, a date or the text of either, in the units of the domain's ends. */
  private numberFor(value: unknown): number {
    const number = typeof value === 'string' ? numberWith('point', value) : value;
    if (typeof number === 'number') return (this.clock ? this.clock(number) : number) ?? NaN;
    return dateIn(this.dateOrders, value) ?? NaN;
  }

  /** How far along the range a value is, from 0 to 1 within the domain. It is not finite for one that has no place. */
  shareOf(value: unknown): number {
    const { categories, ends } = this;
    if (this.isCategorical) {
      // Colours go one to a name, and numbers are spread over all the names.
      const stops = this.size > 1 ? this.range.length : categories.size;
      return this.placeOf(value) / (stops - 1 || 1);
    }
    const { bend } = this.curve;
    const [from, bent] = [bend(ends[0]), bend(this.numberFor(value))];
    const span = bend(ends[1]) - from;
    return span ? (bent - from) / span : bent * 0 + 0.5;
  }

  /** Whether a value is past an end of a `domain` that the author gave. */
  isOutside(value: unknown): boolean {
    if (this.isCategorical || !this.values.domain) return false;
    const [number, [from, to]] = [this.numberFor(value), this.ends];
    return number < Math.min(from, to) || number > Math.max(from, to);
  }

  /** Past the domain, numbers go on and colours stay at the nearest end. */
  map(value: unknown, colorTop = 1): number | Color | undefined {
    const { range } = this;
    const place = this.shareOf(value) * (range.length - 1);
    if (!Number.isFinite(place)) return undefined;
    const stop = Math.max(0, Math.min(Math.floor(place), range.length - 2));
    const from = range[stop];
    const to = range[stop + 1] ?? from;
    if (typeof from === 'number') return from + ((to as number) - from) * (place - stop);
    const share = Math.max(0, Math.min(place - stop, 1));
    return from.map((part, i) => {
      const mixed = part + ((to as Color)[i] - part) * share;
      return colorTop === 1 ? mixed : Math.round(mixed * colorTop);
    });
  }

  /** A value as short text. Nothing, if it is no number or date and should be. */
  label(value: unknown): string | undefined {
    if (this.isCategorical) return nameOf(value);
    const number = this.numberFor(value);
    if (!Number.isFinite(number) || !this.ends.length) return undefined;
    return (this.curve === CURVES.time ? timeLabel : numberLabel)(number, this.ends);
  }

  /** The two ends of the domain, as `map` takes them. Names have none. */
  limits(): (number | Date)[] {
    if (this.isCategorical) return [];
    return this.ends.map((end) => (this.curve === CURVES.time ? new Date(end) : end));
  }

  ticks(count: number): (number | string | Date)[] {
    if (this.isCategorical) return [...this.categories.keys()];
    if (!this.ends.length) return [];
    const [least, most] = [Math.min(...this.ends), Math.max(...this.ends)];
    if (this.curve === CURVES.time) return utcTicks(new Date(least), new Date(most), count);
    return (this.curve === CURVES.log ? logTicks : evenTicks)(least, most, count);
  }
}
