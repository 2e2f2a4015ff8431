import { Mistake, plural } from '../diagnostics/mistake.js';
import type { Color } from '../values/color.js';
import type { Table } from './cells.js';

export interface ScaleValues {
  type?: 'linear' | 'log' | 'sqrt' | 'category';
  domain?: readonly (number | string)[];
  range?: readonly number[] | readonly Color[];
}

const CURVES = {
  linear: { bend: (value: number) => value, expected: 'a number' },
  log: { bend: Math.log, expected: 'a number above 0' },
  sqrt: { bend: Math.sqrt, expected: 'a number from 0' },
};

/** The multiples of a step of 1, 2 or 5 times a power of ten, of which there are about `count`. */
function evenTicks(least: number, most: number, count: number): number[] {
  if (least === most) return [least];
  const rough = (most - least) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((each) => each * 1.5 > rough / power) ?? 10);
  const first = Math.ceil(least / step - 1e-9);
  const length = Math.floor(most / step + 1e-9) - first + 1;
  // Without the rounding, the third tenth would be 0.30000000000000004.
  return Array.from({ length }, (_, i) => +((first + i) * step).toPrecision(15));
}

/** Powers of ten, with their doubles and halves if there is room. */
function logTicks(least: number, most: number, count: number): number[] {
  const decades = Math.log10(most / least);
  if (decades < 1) return evenTicks(least, most, count);
  const step = Math.ceil(decades / count);
  const ticks = [];
  for (let power = Math.floor(Math.log10(least)); 10 ** (power - 1) < most; power += step)
    for (const digit of decades * 2 < count ? [1, 2, 5] : [1]) ticks.push(+`${digit}e${power}`);
  return ticks.filter((tick) => tick >= least && tick <= most);
}

/** Turns a column's own units, or its names, into places, sizes or colours. */
export class Scale {
  isCategorical = false;
  /** Each name with its number, in the order of the domain or else of the file. */
  private readonly categories = new Map<string, number>();
  private ends = [0, 1];
  private curve = CURVES.linear;

  constructor(private readonly values: ScaleValues) {}

  /** The numbers that it gives for a cell. */
  get size(): number {
    return typeof this.values.range![0] === 'number' ? 1 : 4;
  }

  get expected(): string {
    return this.isCategorical ? 'a name in the domain' : this.curve.expected;
  }

  /** Takes from a column what its attributes leave open. `cellAt` gives nothing for an empty cell. */
  fit(table: Table, column: number, cellAt: (row: number) => unknown): void {
    const { type, domain, range } = this.values;
    const complaint = (message: string) =>
      new Mistake('bad-value', `the <data-scale> of column ${table.labels[column]} ${message}`);
    if (!range) throw complaint('needs a range, as in range="0 300" or range="white teal".');
    const domainOr = (read: (row: number) => unknown): readonly unknown[] =>
      domain ?? Array.from({ length: table.length }, (_, row) => read(row));
    // Misspelt numbers must not pass for names, which a short list of colours rules out.
    this.isCategorical = type
      ? type === 'category'
      : (!!domain || this.size > 1) &&
        !domainOr((row) => table.cell(row, column)).some(Number.isFinite);
    const values = domainOr(cellAt);

    const { categories } = this;
    categories.clear();
    if (this.isCategorical) {
      for (const value of values)
        if (value !== undefined && !categories.has(String(value)))
          categories.set(String(value), categories.size);
      if (this.size > 1 && categories.size > range.length)
        throw complaint(
          `has ${plural(range.length, 'colour')} for ${categories.size} names. Add more.`,
        );
      return;
    }
    this.curve = CURVES[(type ?? 'linear') as keyof typeof CURVES];
    const usable = values.filter((value) => Number.isFinite(this.bent(value))) as number[];
    if (domain && (domain.length !== 2 || usable.length !== 2))
      throw complaint(
        `needs a domain of two ends, each ${this.expected}; found ${domain.join(' ')}.`,
      );
    this.ends =
      domain || !usable.length
        ? usable
        : [
            type === 'sqrt' ? 0 : usable.reduce((a, b) => Math.min(a, b)),
            usable.reduce((a, b) => Math.max(a, b)),
          ];
  }

  private bent(value: unknown): number {
    return typeof value === 'number' ? this.curve.bend(value) : NaN;
  }

  /** How far along the range a value is, from 0 to 1 within the domain. It is not finite for one that has no place. */
  private shareOf(value: unknown): number {
    const { categories, ends } = this;
    if (this.isCategorical) {
      const place = value === undefined ? NaN : (categories.get(String(value)) ?? NaN);
      // Colours go one to a name, and numbers are spread over all the names.
      return place / ((this.size > 1 ? this.values.range!.length : categories.size) - 1 || 1);
    }
    const from = this.bent(ends[0]);
    const span = this.bent(ends[1]) - from;
    return span ? (this.bent(value) - from) / span : this.bent(value) * 0 + 0.5;
  }

  /** Past the domain, numbers go on and colours stay at the nearest end. */
  map(value: unknown, colorTop = 1): number | Color | undefined {
    const range = this.values.range!;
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

  ticks(count: number): (number | string)[] {
    if (this.isCategorical) return [...this.categories.keys()];
    if (!this.ends.length) return [];
    const ticksOf = this.curve === CURVES.log ? logTicks : evenTicks;
    return ticksOf(Math.min(...this.ends), Math.max(...this.ends), count);
  }
}
