import { colorReader, Mistake, parseNumbers, quote } from '../../../src/index.js';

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

export function isVector(value: Value): value is Vector {
  if (!isList(value)) return false;
  for (let i = 0; i < value.length; i++) if (typeof value[i] !== 'number') return false;
  return true;
}

/** The type of a value, as messages name it. */
export function typeName(value: Value): string {
  if (typeof value === 'number') return 'a number';
  if (typeof value === 'string') return `the text ${quote(value)}`;
  if (value instanceof Members) return value.label;
  if (value instanceof Matrix)
    return `a mat${value.columns}${value.rows === value.columns ? '' : `x${value.rows}`}`;
  const isVec = value.length > 1 && value.length < 5 && isVector(value);
  return isVec ? `a vec${value.length}` : `a list of ${value.length}`;
}

export const mismatch = (message: string): Mistake => new Mistake('bad-expression', message);

/** Marks the mistakes that come from the numbers, and not from how the expression is written. */
export const UNDEFINED = 'undefined-value';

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

export const sizesDiffer = (a: Value, b: Value): Mistake =>
  mismatch(`the sizes differ: ${typeName(a)} and ${typeName(b)}.`);

/** A value for arithmetic. */
export function numeric(value: Value): Numeric {
  if (typeof value === 'number' || value instanceof Matrix) return value;
  if (isVector(value)) return value;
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
