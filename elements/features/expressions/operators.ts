import { Mistake } from '../../../src/index.js';
import { componentwise } from './componentwise.js';
import { format } from './format.js';
import { product } from './matrices.js';
import {
  isList,
  isTrue,
  Matrix,
  mismatch,
  numbersIn,
  numeric,
  sameValue,
  scalar,
  sizesDiffer,
  typeName,
  UNDEFINED,
  type Value,
} from './values.js';

type Binary = (a: Value, b: Value) => Value;

export function nonZero(divisor: number): number {
  if (divisor) return divisor;
  throw new Mistake(UNDEFINED, 'it divides by zero.');
}

function finite(result: number): number {
  if (Math.abs(result) !== Infinity) return result;
  throw new Mistake(UNDEFINED, 'its result is too large for a number.');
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

/** Numbers are doubles, so nothing wraps round at 32 bits, and a `uint` keeps its top bit. */
const bitwise = (apply: (a: bigint, b: bigint) => bigint) =>
  arithmetic((a, b) => Number(apply(BigInt(whole(a)), BigInt(whole(b)))));

/** Text that spells no number. */
const isWords = (value: Value): value is string =>
  typeof value === 'string' && numbersIn(value) === undefined;

const areColors = (a: Value, b: Value): boolean =>
  [a, b].every((each) => isList(typeof each === 'string' ? numbersIn(each, true) : each));

const plus = arithmetic((a, b) => finite(a + b));
const times = arithmetic((a, b) => finite(a * b));

export const join: Binary = (a, b) => format(a) + format(b);

function add(a: Value, b: Value): Value {
  if (!isWords(a) && !isWords(b)) return plus(a, b);
  // Two colours add up, and any other words are joined.
  return areColors(a, b) ? plus(a, b) : join(a, b);
}

function multiply(a: Value, b: Value): Value {
  if (!(a instanceof Matrix || b instanceof Matrix)) return times(a, b);
  const [left, right] = [numeric(a), numeric(b)];
  return typeof left === 'number' || typeof right === 'number'
    ? times(left, right)
    : product(left, right);
}

function equals(a: Value, b: Value): boolean {
  // Words are compared as words, even two that name one colour.
  if ((isWords(a) || isWords(b)) && (typeof a === typeof b || !areColors(a, b))) return a === b;
  const [left, right] = [numeric(a), numeric(b)];
  if (typeName(left) === typeName(right)) return sameValue(left, right);
  throw sizesDiffer(left, right);
}

/** `&&` and `||` are not here, since they may leave their right side alone. */
export const BINARY: Record<string, Binary> = {
  '+': add,
  '-': arithmetic((a, b) => finite(a - b)),
  '*': multiply,
  '/': arithmetic((a, b) => finite(a / nonZero(b))),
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
  '<<': arithmetic((a, b) => finite(whole(a) * 2 ** whole(b))),
  '>>': arithmetic((a, b) => finite(Math.floor(whole(a) / 2 ** whole(b)))),
};

export const UNARY: Record<string, (a: Value) => Value> = {
  '+': numeric,
  '-': (a) => componentwise((x) => 0 - x, a),
  '!': (a) => +!isTrue(a),
  '~': (a) => componentwise((x) => -1 - whole(x), a),
};
