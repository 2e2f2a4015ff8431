import { entry, matrixOf } from './matrices.js';
import { components, Matrix, mismatch, numeric, type Value, type Vector } from './values.js';

type Constructor = (...args: Value[]) => Value;

/** As in GLSL, the last argument may have numbers to spare, but none may go unused. */
function take(name: string, count: number, args: Value[]): Vector {
  const numbers: number[] = [];
  let isSpare = false;
  for (const arg of args) {
    isSpare ||= numbers.length >= count;
    if (typeof arg === 'number') numbers.push(arg);
    else for (const number of components(arg)) numbers.push(number);
  }
  if (numbers.length < count || isSpare)
    throw mismatch(
      `${name} takes ${count} ${count > 1 ? 'numbers' : 'number'}, and was given ${numbers.length}.`,
    );
  numbers.length = count;
  return numbers;
}

const vectorConstructor =
  (name: string, size: number, convert?: (number: number) => number): Constructor =>
  (...args) => {
    const only = args.length === 1 && numeric(args[0]);
    let numbers =
      typeof only === 'number' ? new Array<number>(size).fill(only) : take(name, size, args);
    if (convert) numbers = numbers.map(convert);
    return size > 1 ? numbers : numbers[0];
  };

const matrixConstructor =
  (name: string, columns: number, rows: number): Constructor =>
  (...args) => {
    const only = args.length === 1 && numeric(args[0]);
    if (typeof only === 'number') return matrixOf(columns, rows, (c, r) => (c === r ? only : 0));
    if (!(only instanceof Matrix))
      return new Matrix(columns, rows, take(name, columns * rows, args));
    return matrixOf(columns, rows, (c, r) =>
      c < only.columns && r < only.rows ? entry(only, c, r) : +(c === r),
    );
  };

const truncate = (number: number) => Math.trunc(number) + 0;
const BASES = [
  ['float', 'vec'],
  ['int', 'ivec', truncate],
  ['uint', 'uvec', truncate],
  ['bool', 'bvec', (number: number) => +!!number],
] as const;
const SIZES = [2, 3, 4];

export const CONSTRUCTORS: [name: string, Constructor][] = [
  ...BASES.flatMap(([scalar, vector, convert]) =>
    [1, ...SIZES].map((size): [string, Constructor] => {
      const name = size > 1 ? vector + size : scalar;
      return [name, vectorConstructor(name, size, convert)];
    }),
  ),
  ...SIZES.flatMap((columns) =>
    [undefined, ...SIZES].map((rows): [string, Constructor] => {
      const name = `mat${columns}${rows ? `x${rows}` : ''}`;
      return [name, matrixConstructor(name, columns, rows ?? columns)];
    }),
  ),
];
