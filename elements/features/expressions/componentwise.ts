import { Matrix, type Numeric, numeric, sizesDiffer, type Value } from './values.js';

type OfNumbers = (a: number, b: number, c: number) => number;

/** Applies a function of up to three numbers to each component. A plain number stands for all of them. */
export function componentwise(apply: OfNumbers, a: Value, b: Value = 0, c: Value = 0): Numeric {
  if (typeof a === 'number' && typeof b === 'number' && typeof c === 'number')
    return apply(a, b, c);
  const x = numeric(a);
  const y = numeric(b);
  const z = numeric(c);
  const model = typeof x !== 'number' ? x : typeof y !== 'number' ? y : z;
  if (typeof model === 'number') return apply(x as number, y as number, model);
  const numbers = (model instanceof Matrix ? model.numbers : model).slice();
  const xs = spread(x, model, numbers.length);
  const ys = spread(y, model, numbers.length);
  const zs = spread(z, model, numbers.length);
  for (let i = 0; i < numbers.length; i++)
    numbers[i] = apply(
      xs ? xs[i] : (x as number),
      ys ? ys[i] : (y as number),
      zs ? zs[i] : (z as number),
    );
  return model instanceof Matrix ? new Matrix(model.columns, model.rows, numbers) : numbers;
}

/** The numbers of a vector or a matrix, which must have the model's shape. */
function spread(value: Numeric, model: Numeric, count: number) {
  if (typeof value === 'number') return undefined;
  const numbers = value instanceof Matrix ? value.numbers : value;
  if (numbers.length === count && (value as Matrix).rows === (model as Matrix).rows) return numbers;
  throw sizesDiffer(model, value);
}
