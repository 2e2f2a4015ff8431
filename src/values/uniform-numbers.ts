import { explain } from '../extensions/explainer.js';
import { Mistake } from '../diagnostics/mistake.js';
import { glslTypes, type UniformShape } from './glsl-types.js';
import { colorReader, flatNumbers, unexpected } from './number-lists.js';
import { parseNumbers } from './numbers.js';

const readBoolean = (word: string) =>
  /^(true|false)$/i.test(word) ? [Number(/^t/i.test(word))] : undefined;
const { vec3, vec4 } = glslTypes;
const [readVec3, readVec4] = [colorReader(3), colorReader(4)];
/** Arrays that serve every value in turn: first for a lone number, then for the text of each size. */
const scratch = Array.from({ length: 17 }, (_, size) => new Array<number>(size).fill(0.5));

/**
 * An author's value as the numbers of a GLSL type. An array may be given fewer than it holds.
 * The result is good until the next call.
 */
export function uniformNumbers(value: unknown, shape: UniformShape): ArrayLike<number> {
  const { type, declaredCount: count = shape.count } = shape;
  const readWord =
    type.base === 'bool'
      ? readBoolean
      : type === vec4
        ? readVec4
        : type === vec3
          ? readVec3
          : undefined;
  let numbers: ArrayLike<number> = scratch[0];
  if (typeof value === 'number') scratch[0][0] = value;
  else if (typeof value === 'string')
    numbers = parseNumbers(value, readWord, count > 1 ? [] : scratch[type.size]);
  else numbers = flatNumbers(value, readWord);

  const { length } = numbers;
  if (shape.isArray ? length % type.size || length > type.size * count : length !== type.size) {
    throw explain(new Mistake('bad-value'), 'uniformLength', shape, length, value);
  }
  for (let i = 0; i < length; i++) {
    const number = numbers[i];
    const fits =
      type.base === 'int'
        ? number === (number | 0)
        : type.base === 'uint'
          ? number === number >>> 0
          : Number.isFinite(number);
    if (fits) continue;
    const kind =
      type.base === 'int' ? 'whole' : type.base === 'uint' ? 'whole, unsigned' : 'finite';
    throw unexpected(`a ${kind} number for ${type.name}`, number);
  }
  return numbers;
}
