import { quote } from '../../../../src/index.js';
import { badFile, placeOf, type Table } from './cells.js';

export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

const LONGEST_DATE = 80;
const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? +/;
/** Hours, minutes, seconds, their fraction, the half of the day, and the zone's sign, hours and minutes. */
const TIME =
  /(?:t|,? +(?:at )?)(\d\d?)(?=:|\s?[ap]\.?m)(?::(\d\d)(?::(\d\d)(?:[.,](\d+))?)?)?\s?(?:([ap])\.?m\.?)? ?(?:z|utc|gmt)?(?:([-+])(\d\d):?(\d\d)?)?(?: \(.*\))?$/;

type Parts = [year: string, month: string | number, day?: string];

const monthOf = (name: string): number =>
  name.length < 3 ? 0 : MONTHS.findIndex((month) => month.startsWith(name)) + 1;

/** Spellings that can be read in one way only. */
const SPELLINGS: [RegExp, (...groups: string[]) => Parts][] = [
  [/^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/, (year, _, month, day) => [year, month, day]],
  [/^(\d{4})[-/](\d\d)$/, (year, month) => [year, month]],
  [/^(\d\d?)[-/](\d{4})$/, (month, year) => [year, month]],
  [/^(\d{4})[-/ ]([a-z]+)(?:[-/ ](\d\d?))?$/, (year, name, day) => [year, monthOf(name), day]],
  [
    /^(\d\d?)(?:st|nd|rd|th|\.)?[-/ ]?([a-z]+)\.?,?[-/ ]?(\d\d|\d{4})$/,
    (day, name, year) => [year, monthOf(name), day],
  ],
  [
    /^([a-z]+)\.?[-/ ]+(\d\d?)(?:st|nd|rd|th)?(?:, *|[-/ ])(\d\d|\d{4})$/,
    (name, day, year) => [year, monthOf(name), day],
  ],
  [/^([a-z]+)\.?,?[-/ ](\d{4})$/, (name, year) => [year, monthOf(name)]],
  // A spreadsheet's month, as in Jan-24. Its day with no year is 24-Jan, which is no date.
  [/^([a-z]{3})-(\d\d)$/, (name, year) => [year, monthOf(name)]],
  [/^(\d{4})[- ]?q([1-4])$/, (year, quarter) => [year, +quarter * 3 - 2]],
  [/^q([1-4])[- ](\d{4})$/, (quarter, year) => [year, +quarter * 3 - 2]],
  [/^(\d{4})\u5e74(\d\d?)\u6708(?:(\d\d?)\u65e5)?$/, (year, month, day) => [year, month, day]],
];

function partsOf(text: string, order: DateOrder): Parts | undefined {
  for (const [pattern, parts] of SPELLINGS) {
    const match = pattern.exec(text);
    if (match) return parts(...match.slice(1));
  }
  const [, first, , second, third] = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d\d|\d{4})$/.exec(text) ?? [];
  if (!first) return undefined;
  if (order === 'ymd')
    return first.length > 1 && third.length < 3 ? [first, second, third] : undefined;
  return order === 'dmy' ? [third, second, first] : [third, first, second];
}

/** The milliseconds that a time adds to its day, or NaN. */
function timeOfDay(match: RegExpExecArray): number {
  const [, hours, minutes = 0, seconds = 0, fraction = 0, half, sign, ...zone] = match;
  if (+hours > (half ? 12 : 24) || +minutes > 59 || +seconds > 60) return NaN;
  const hour = half ? (+hours % 12) + (half === 'p' ? 12 : 0) : +hours;
  const offset = sign ? (+zone[0] * 60 + +(zone[1] ?? 0)) * +`${sign}1` : 0;
  return ((hour * 60 + +minutes - offset) * 60 + +seconds) * 1000 + +`0.${fraction}e3`;
}

/**
 * Milliseconds since 1970. A time with no zone is UTC, so every visitor sees the same picture.
 * `Date.parse` would use the visitor's zone, and each browser's own rules for all but ISO.
 */
export function dateWith(order: DateOrder, cell: unknown): number | undefined {
  if (cell instanceof Date) return Number.isNaN(+cell) ? undefined : +cell;
  if (typeof cell !== 'string' || cell.length > LONGEST_DATE || !/\d/.test(cell)) return undefined;
  const text = cell.trim().toLowerCase().replace(WEEKDAY, '');
  const time = TIME.exec(text);
  const [year, month, day = 1] = partsOf(text.slice(0, time?.index), order) ?? [];
  if (!year || !month) return undefined;
  const date = new Date(0);
  // Unlike Date.UTC, this does not move the years up to 99 by 1900.
  date.setUTCFullYear(+year + (year.length > 2 ? 0 : +year < 50 ? 2000 : 1900), +month - 1, +day);
  const moment = +date + (time ? timeOfDay(time) : 0);
  // A day past the end of its month has rolled over into another.
  return date.getUTCMonth() === +month - 1 && !Number.isNaN(moment) ? moment : undefined;
}

/** Dates whose day and month may be either way round. */
const ALL_DIGITS = /^\D*\d\d?([-/.]) ?\d\d?\1 ?(\d\d)?\d\d(?!\d)/;

/** One order will do for any other date. */
const ordersFor = (cell: unknown, orders: readonly DateOrder[]): readonly DateOrder[] =>
  typeof cell === 'string' && ALL_DIGITS.test(cell) ? orders : [orders[0]];

export const isDate = (cell: unknown): boolean =>
  ordersFor(cell, DATE_ORDERS).some((order) => dateWith(order, cell) !== undefined);

/** The date that a text spells in all of the orders that fit it, if they agree. */
export function dateIn(orders: readonly DateOrder[], cell: unknown): number | undefined {
  let date: number | undefined;
  for (const order of ordersFor(cell, orders)) {
    const next = dateWith(order, cell);
    date ??= next;
    if (next !== undefined && next !== date) return undefined;
  }
  return date;
}

const dayOf = (moment: number): string => new Date(moment).toISOString().slice(0, 10);

/** The orders that fit all of a column's dates. If they give different dates, it is an error. */
export function dateOrdersOf(table: Table, column: number): readonly DateOrder[] {
  let orders: readonly DateOrder[] = DATE_ORDERS;
  const unsettled: number[] = [];
  let witness = 0;
  const textAt = (row: number) => table.raw(row, column) as string;
  let usual: readonly DateOrder[] = DATE_ORDERS;
  for (let row = 0; row < table.length; row++) {
    const cell = textAt(row);
    const separator = typeof cell === 'string' && ALL_DIGITS.exec(cell)?.[1];
    if (!separator) continue;
    const fitting = orders.filter((order) => dateWith(order, cell) !== undefined);
    if (!fitting.length) {
      if (!isDate(cell)) continue;
      throw badFile(
        `${placeOf(table, row, column)}: ${quote(cell)} has its day and month the other way round from ${quote(textAt(witness))} in row ${table.rowNumber(witness)}. Write all dates in one way.`,
      );
    }
    if (fitting.length < orders.length) [orders, witness] = [fitting, row];
    if (orders.length > 1) unsettled.push(row);
    // Points go with the day first, and only hyphens with a short year first.
    if (separator !== '-') usual = separator === '.' ? ['dmy'] : ['dmy', 'mdy'];
  }
  const likely = orders.filter((order) => usual.includes(order));
  const row = unsettled.find((each) => dateIn(likely, textAt(each)) === undefined);
  if (likely.length && row === undefined) return likely;
  const [at, choices] = likely.length ? [row!, likely] : [witness, orders];
  const days = choices.map((order) => dayOf(dateWith(order, textAt(at))!));
  const fixes = choices.map((order) => `date-order="${order}"`);
  throw badFile(
    `${placeOf(table, at, column)}: ${quote(textAt(at))} may be ${days.join(' or ')}. Add ${fixes.join(' or ')}.`,
  );
}
