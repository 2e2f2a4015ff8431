import {
  ABSENT,
  colorReader,
  isTypedArray,
  Mistake,
  parseNumbers,
  quote,
} from '../../../src/index.js';

/** Numbers column by column, as GLSL has them. */
export class Matrix {
  constructor(
    readonly columns: number,
    readonly rows: number,
    readonly numbers: readonly number[],
  ) {}

  column(index: number): number[] {
    return this.numbers.slice(index * this.rows, (index + 1) * this.rows);
  }

  /** As a list would be written into GLSL. */
  toString(): string {
    return String(this.numbers);
  }
}

/** A value with named parts: a row of a table, or a tag. */
export abstract class Members {
  /** What messages call it, as in "a row". */
  abstract readonly label: string;
  abstract names(): string[];
  /** The part of this name, or with `args` the result of its method. Nothing if it has none. */
  abstract get(name: string, args?: Value[]): Value | undefined;
}

/** A vector, or a longer list. It is never written to, so values can share it. */
export type Vector = readonly number[];
export type Numeric = number | Vector | Matrix;

/** True and false are 1 and 0. Text stays as it was written until something needs its numbers. */
export type Value = Numeric | string | Members | readonly Value[];

export const isList = (value: unknown): value is readonly Value[] => Array.isArray(value);

class Row extends Members {
  readonly label = 'a row';

  constructor(readonly cells: Readonly<Record<string, unknown>>) {
    super();
  }

  names(): string[] {
    return Object.keys(this.cells);
  }

  get(name: string, args?: Value[]): Value | undefined {
    return !args && Object.hasOwn(this.cells, name) ? fromScript(this.cells[name]) : undefined;
  }
}

/**
 * A copy of what script gives, as a value. Only its data is kept, so an expression can reach no
 * object or function. Where there is nothing, such as a row past the end, it throws `ABSENT`.
 */
export function fromScript(given: unknown): Value {
  if (typeof given === 'string')
    return String(+given) === given && isFinite(+given) ? +given : given;
  if (given instanceof Matrix || given instanceof Members) return given;
  if (given == null || typeof given === 'function' || Number.isNaN(given)) throw ABSENT;
  if (typeof given !== 'object' || given instanceof Date) return Number(given);
  if (isTypedArray(given)) {
    const side = Math.sqrt(given.length);
    return side === 3 || side === 4 ? new Matrix(side, side, [...given]) : [...given];
  }
  return Array.isArray(given) ? given.map(fromScript) : new Row(given as Row['cells']);
}

/** A value as script would write it: a matrix as its numbers, and a row as its cells. */
export const toScript = (value: Value): unknown =>
  value instanceof Matrix ? value.numbers : value instanceof Row ? value.cells : value;

/** The type of a value, as messages name it. */
export function typeName(value: Value): string {
  if (typeof value === 'number') return 'a number';
  if (typeof value === 'string') return `the text ${quote(value)}`;
  if (value instanceof Members) return value.label;
  if (value instanceof Matrix)
    return `a mat${value.columns}${value.rows === value.columns ? '' : `x${value.rows}`}`;
  const isVector = value.length > 1 && value.length < 5 && typeof value[0] === 'number';
  return isVector ? `a vec${value.length}` : `a list of ${value.length}`;
}

export const mismatch = (message: string): Mistake => new Mistake('bad-expression', message);

const readColor = colorReader(4);

/** The number or vector that a text spells, if it does. With `orColor`, also a colour. */
export function numbersIn(text: string, orColor = false): Numeric | undefined {
  const word = text.trim();
  if (word === 'true' || word === 'false') return +(word === 'true');
  if (!/^[-+−.\d[(]/.test(word)) return orColor && word ? readColor(word) : undefined;
  try {
    const numbers = parseNumbers(word);
    return numbers.length > 1 ? numbers : numbers[0];
  } catch {
    return undefined;
  }
}

/** A value for arithmetic. */
export function numeric(value: Value): Numeric {
  if (typeof value === 'number' || value instanceof Matrix) return value;
  if (isList(value) && value.every((item) => typeof item === 'number')) return value as Vector;
  const numbers = typeof value === 'string' ? numbersIn(value, true) : undefined;
  if (numbers === undefined) throw mismatch(`expected numbers, found ${typeName(value)}.`);
  return numbers;
}

export function scalar(value: Value): number {
  const number = numeric(value);
  if (typeof number === 'number') return number;
  throw mismatch(`expected one number, found ${typeName(value)}.`);
}

/** All the numbers of a value, in order. */
export function components(value: Value): Vector {
  const numbers = numeric(value);
  return typeof numbers === 'number'
    ? [numbers]
    : numbers instanceof Matrix
      ? numbers.numbers
      : numbers;
}

/** Zero and empty text are false. */
export const isTrue = (value: Value): boolean =>
  typeof value === 'string' ? !!(numbersIn(value) ?? value.trim()) : scalar(value) !== 0;

export function sameValue(a: Value | undefined, b: Value | undefined): boolean {
  if (a === b) return true;
  if (a instanceof Matrix && b instanceof Matrix)
    return a.rows === b.rows && sameValue(a.numbers, b.numbers);
  if (!isList(a) || !isList(b) || a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (!sameValue(a[i], b[i])) return false;
  return true;
}

/** A number as text, with this many decimals, or else without the noise of binary fractions. */
export function formatNumber(number: number, decimals?: number): string {
  if (decimals === undefined)
    return String(Number.isInteger(number) ? number : +number.toPrecision(15));
  return number.toFixed(decimals).replace(/^-(?=[0.]*$)/, '');
}

/** A value as text, with spaces between its components. */
export function format(value: Value, decimals?: number): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return formatNumber(value, decimals);
  if (value instanceof Members)
    throw mismatch(
      `expected a value, found ${value.label}. Choose one of its parts: ${value.names().join(', ')}.`,
    );
  const items = value instanceof Matrix ? value.numbers : value;
  return items.map((item) => format(item, decimals)).join(' ');
}
