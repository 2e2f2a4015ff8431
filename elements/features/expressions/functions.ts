import { Mistake } from '../../../src/index.js';
import { BIT_CASTS, PACKINGS } from './bits.js';
import { componentwise } from './componentwise.js';
import { CONSTRUCTORS } from './constructors.js';
import { format } from './format.js';
import { determinant, entry, inverse, matrix, matrixOf } from './matrices.js';
import { BINARY, nonZero } from './operators.js';
import {
  components,
  mismatch,
  scalar,
  sizesDiffer,
  typeName,
  UNDEFINED,
  type Value,
} from './values.js';

export interface BuiltInFunction {
  /** The fewest and the most arguments that it takes. */
  least: number;
  most: number;
  apply(...args: Value[]): Value;
}

const { '-': minus, '*': times, '/': over } = BINARY;
const clamp = (x: number, low: number, high: number) => Math.min(Math.max(x, low), high);

/** GLSL's functions of plain numbers, which work on each component of a vector. */
const OF_NUMBERS: Record<string, (...numbers: number[]) => number> = {
  ...Object.fromEntries(
    (
      'sin cos tan asin acos sinh cosh tanh asinh acosh atanh pow exp log log2 sqrt abs sign floor ceil trunc round'.split(
        ' ',
      ) as 'sin'[]
    ).map((name) => [name, Math[name]]),
  ),
  ...BIT_CASTS,
  radians: (x) => (x * Math.PI) / 180,
  degrees: (x) => (x * 180) / Math.PI,
  exp2: (x) => 2 ** x,
  inversesqrt: (x) => 1 / nonZero(Math.sqrt(x)),
  roundEven: (x) => (Math.abs(x % 1) === 0.5 ? 2 * Math.round(x / 2) : Math.round(x)),
  fract: (x) => x - Math.floor(x),
  mod: (x, y) => x - y * Math.floor(x / nonZero(y)),
  min: (x, y) => Math.min(x, y),
  max: (x, y) => Math.max(x, y),
  clamp,
  mix: (x, y, share) => x * (1 - share) + y * share,
  step: (edge, x) => +(x >= edge),
  smoothstep(from, to, x) {
    const t = clamp((x - from) / nonZero(to - from), 0, 1);
    return t * t * (3 - 2 * t);
  },
  matrixCompMult: (x, y) => x * y,
  lessThan: (x, y) => +(x < y),
  lessThanEqual: (x, y) => +(x <= y),
  greaterThan: (x, y) => +(x > y),
  greaterThanEqual: (x, y) => +(x >= y),
  equal: (x, y) => +(x === y),
  notEqual: (x, y) => +(x !== y),
  not: (x) => +!x,
  isnan: (x) => +Number.isNaN(x),
  isinf: (x) => +(Math.abs(x) === Infinity),
};

function dot(a: Value, b: Value): number {
  const [xs, ys] = [components(a), components(b)];
  if (xs.length !== ys.length) throw sizesDiffer(a, b);
  return xs.reduce((sum, x, i) => sum + x * ys[i], 0);
}

const length = (a: Value): number => Math.sqrt(dot(a, a));

const OF_VALUES: Record<string, (...args: Value[]) => Value> = {
  ...PACKINGS,
  dot,
  length,
  distance: (a, b) => length(minus(a, b)),
  normalize: (a) => over(a, length(a)),
  cross(a, b) {
    const [u, v] = [components(a), components(b)];
    if (u.length !== 3 || v.length !== 3)
      throw mismatch(`cross takes two vec3, and was given ${typeName(a)} and ${typeName(b)}.`);
    return [0, 1, 2].map((i) => u[(i + 1) % 3] * v[(i + 2) % 3] - u[(i + 2) % 3] * v[(i + 1) % 3]);
  },
  faceforward: (normal, ray, reference) => times(normal, dot(reference, ray) < 0 ? 1 : -1),
  reflect: (ray, normal) => minus(ray, times(2 * dot(normal, ray), normal)),
  refract(ray, normal, ratio) {
    const [eta, cosine] = [scalar(ratio), dot(normal, ray)];
    const k = 1 - eta * eta * (1 - cosine * cosine);
    return k < 0
      ? times(0, ray)
      : minus(times(eta, ray), times(eta * cosine + Math.sqrt(k), normal));
  },
  any: (a) => +components(a).some(Boolean),
  all: (a) => +components(a).every(Boolean),
  outerProduct(a, b) {
    const [column, row] = [components(a), components(b)];
    if ([column, row].some(({ length }) => length < 2 || length > 4))
      throw mismatch(
        `outerProduct takes two vectors, and was given ${typeName(a)} and ${typeName(b)}.`,
      );
    return matrixOf(row.length, column.length, (c, r) => column[r] * row[c]);
  },
  transpose(a) {
    const m = matrix(a);
    return matrixOf(m.rows, m.columns, (c, r) => entry(m, r, c));
  },
  determinant: (a) => determinant(matrix(a, true)),
  inverse: (a) => inverse(matrix(a, true)),
  fixed(a, decimals) {
    const count = scalar(decimals);
    if (!Number.isInteger(count) || count < 0 || count > 100)
      throw mismatch(`expected from 0 to 100 decimals, found ${count}.`);
    return format(components(a), count);
  },
};

/** Makes it a mistake for a function to have no answer, as `sqrt(-1)` has none. */
function checked(name: string, apply: (...numbers: number[]) => number) {
  return (a: number, b: number, c: number): number => {
    const result = apply(a, b, c);
    if (Number.isFinite(result)) return result;
    const given = [a, b, c].slice(0, apply.length);
    throw new Mistake(
      UNDEFINED,
      `${name}(${given.map((x) => format(x)).join(', ')}) has no finite value.`,
    );
  };
}

export const FUNCTIONS = new Map<string, BuiltInFunction>([
  ...Object.entries(OF_NUMBERS).map(([name, ofNumbers]): [string, BuiltInFunction] => {
    const each = checked(name, ofNumbers);
    const { length: count } = ofNumbers;
    return [name, { least: count, most: count, apply: (a, b, c) => componentwise(each, a, b, c) }];
  }),
  ...Object.entries(OF_VALUES).map(([name, apply]): [string, BuiltInFunction] => [
    name,
    { least: apply.length, most: apply.length, apply },
  ]),
  ...CONSTRUCTORS.map(([name, apply]): [string, BuiltInFunction] => [
    name,
    { least: 1, most: 16, apply },
  ]),
  ['atan', { least: 1, most: 2, apply: (y, x = 1) => componentwise(Math.atan2, y, x) }],
]);
