import { Mistake } from '../../../src/index.js';
import { componentwise } from './componentwise.js';
import { product } from './matrices.js';
import {
  format,
  isTrue,
  Matrix,
  mismatch,
  numbersIn,
  numeric,
  sameValue,
  scalar,
  typeName,
  type Value,
} from './values.js';

type Binary = (a: Value, b: Value) => Value;

/** Marks the mistakes that come from the numbers, and not from how the expression is written. */
export const UNDEFINED = 'undefined-value';

export function nonZero(divisor: number): number {
  if (divisor) return divisor;
  throw new Mistake(UNDEFINED, 'it divides by zero.');
}

const arithmetic =
  (apply: (a: number, b: number) => number): Binary =>
  (a, b) =>
    typeof a === 'number' && typeof b === 'number' ? apply(a, b) : componentwise(apply, a, b);

function whole(number: number): number {
  if (Number.isInteger(number)) return number;
  throw mismatch(
    `this operator works on the bits of whole numbers, and found ${format(number)}. Write a power as pow(x, y).`,
  );
}

const bitwise = (apply: (a: number, b: number) => number) =>
  arithmetic((a, b) => apply(whole(a), whole(b)));

/** Text that spells no number. */
const isWords = (value: Value): value is string =>
  typeof value === 'string' && numbersIn(value) === undefined;

const plus = arithmetic((a, b) => a + b);
const times = arithmetic((a, b) => a * b);

function add(a: Value, b: Value): Value {
  if (!isWords(a) && !isWords(b)) return plus(a, b);
  // Two colours add up, and any other words are joined.
  const areColors = [a, b].every((each) =>
    Array.isArray(typeof each === 'string' ? numbersIn(each, true) : each),
  );
  return areColors ? plus(a, b) : format(a) + format(b);
}

function multiply(a: Value, b: Value): Value {
  if (!(a instanceof Matrix || b instanceof Matrix)) return times(a, b);
  const [left, right] = [numeric(a), numeric(b)];
  return typeof left === 'number' || typeof right === 'number'
    ? times(left, right)
    : product(left, right);
}

function equals(a: Value, b: Value): boolean {
  if (isWords(a) || isWords(b)) return a === b;
  const [left, right] = [numeric(a), numeric(b)];
  if (typeName(left) === typeName(right)) return sameValue(left, right);
  throw mismatch(`the sizes differ: ${typeName(left)} and ${typeName(right)}.`);
}

/** `&&` and `||` are not here, since they may leave their right side alone. */
export const BINARY: Record<string, Binary> = {
  '+': add,
  '-': arithmetic((a, b) => a - b),
  '*': multiply,
  '/': arithmetic((a, b) => a / nonZero(b)),
  '%': arithmetic((a, b) => a % nonZero(b)),
  '<': (a, b) => +(scalar(a) < scalar(b)),
  '>': (a, b) => +(scalar(a) > scalar(b)),
  '<=': (a, b) => +(scalar(a) <= scalar(b)),
  '>=': (a, b) => +(scalar(a) >= scalar(b)),
  '==': (a, b) => +equals(a, b),
  '!=': (a, b) => +!equals(a, b),
  '^^': (a, b) => +(isTrue(a) !== isTrue(b)),
  '&': bitwise((a, b) => a & b),
  '|': bitwise((a, b) => a | b),
  '^': bitwise((a, b) => a ^ b),
  '<<': bitwise((a, b) => a << b),
  '>>': bitwise((a, b) => a >> b),
};

export const UNARY: Record<string, (a: Value) => Value> = {
  '+': numeric,
  '-': (a) => componentwise((x) => 0 - x, a),
  '!': (a) => +!isTrue(a),
  '~': (a) => componentwise((x) => ~whole(x), a),
};
