import { Mistake } from '../../../src/index.js';
import { Matrix, Members, mismatch, type Value } from './values.js';

/** A text that is joined to itself doubles with each named value. */
const LONGEST_TEXT = 1_000_000;

function withinLimit(text: string): string {
  if (text.length <= LONGEST_TEXT) return text;
  throw new Mistake(
    'limit',
    `a text that is joined to another may have ${LONGEST_TEXT} characters.`,
  );
}

/** A number as text, with this many decimals, or else without the noise of binary fractions. */
function formatNumber(number: number, decimals?: number): string {
  if (decimals === undefined)
    return String(Number.isInteger(number) ? number : +number.toPrecision(15));
  return number.toFixed(decimals).replace(/^-(?=[0.]*$)/, '');
}

/** A value as text, with spaces between its components. */
export function format(value: Value, decimals?: number): string {
  if (typeof value === 'string') return withinLimit(value);
  if (typeof value === 'number') return formatNumber(value, decimals);
  if (value instanceof Members)
    throw mismatch(
      `expected a value, found ${value.label}. Choose one of its parts: ${value.names().join(', ')}.`,
    );
  const items = value instanceof Matrix ? value.numbers : value;
  return items.map((item) => format(item, decimals)).join(' ');
}
