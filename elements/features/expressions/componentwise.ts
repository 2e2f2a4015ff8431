import {
  components,
  Matrix,
  mismatch,
  type Numeric,
  numeric,
  typeName,
  type Value,
} from './values.js';

type OfNumbers = (a: number, b: number, c: number) => number;

const sameShape = (a: Numeric, b: Numeric): boolean =>
  (a as Matrix).rows === (b as Matrix).rows && components(a).length === components(b).length;

/** Applies a function of up to three numbers to each component. A plain number stands for all of them. */
export function componentwise(apply: OfNumbers, a: Value, b: Value = 0, c: Value = 0): Numeric {
  if (typeof a === 'number' && typeof b === 'number' && typeof c === 'number')
    return apply(a, b, c);
  const x = numeric(a);
  const y = numeric(b);
  const z = numeric(c);
  const model = typeof x !== 'number' ? x : typeof y !== 'number' ? y : z;
  if (typeof model === 'number') return apply(x as number, y as number, model);
  const xs = spread(x, model);
  const ys = spread(y, model);
  const zs = spread(z, model);
  const numbers = components(model).map((_, i) =>
    apply(xs ? xs[i] : (x as number), ys ? ys[i] : (y as number), zs ? zs[i] : (z as number)),
  );
  return model instanceof Matrix ? new Matrix(model.columns, model.rows, numbers) : numbers;
}

function spread(value: Numeric, model: Numeric) {
  if (typeof value === 'number') return undefined;
  if (value === model || sameShape(value, model)) return components(value);
  throw mismatch(`the sizes differ: ${typeName(model)} and ${typeName(value)}.`);
}
