import { ELEMENT_ARRAYS, type ElementType, elementTypeOf } from '../values/element-types.js';
import { isTypedArray, type TypedArray, unexpected } from '../values/number-lists.js';
import type { Encoded } from './buffer-encoding.js';
import { restartIndex } from './buffer-store.js';

/** Indices in `type`, or else in 16 or 32 bits as they need. -1 restarts a strip. */
export function encodeIndices(numbers: ArrayLike<number>, type?: ElementType): Encoded {
  const own = isTypedArray(numbers) ? elementTypeOf(numbers) : undefined;
  if (own?.startsWith('unsigned') && (type ?? own) === own)
    return { array: numbers as TypedArray, type: own, converted: false };
  let largest = 0;
  for (let i = 0; i < numbers.length; i++) {
    const index = numbers[i];
    if (!Number.isInteger(index) || index < -1)
      throw unexpected('whole numbers from 0, or -1 to restart a strip', index);
    if (index > largest) largest = index;
  }
  type ??= largest < restartIndex(Uint16Array) ? 'unsigned-short' : 'unsigned-int';
  const Type = ELEMENT_ARRAYS[type];
  if (largest > restartIndex(Type))
    throw unexpected(`indices below ${restartIndex(Type)} for ${type}`, largest);
  return { array: new Type(numbers), type, converted: true };
}
