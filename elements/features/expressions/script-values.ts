import { ABSENT, isTypedArray } from '../../../src/index.js';
import { Matrix, Members, type Value } from './values.js';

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
  if (typeof given !== 'object') return Number(given);
  // Text, as in a table. A scale could take its milliseconds for a year or for seconds.
  if (given instanceof Date) return fromScript(given.toJSON());
  if (isTypedArray(given)) {
    const side = Math.sqrt(given.length);
    return side === 3 || side === 4 ? new Matrix(side, side, [...given]) : [...given];
  }
  return Array.isArray(given) ? given.map(fromScript) : new Row(given as Row['cells']);
}

/** A value as script would write it: a matrix as its numbers, and a row as its cells. */
export const toScript = (value: Value): unknown =>
  value instanceof Matrix ? value.numbers : value instanceof Row ? value.cells : value;
