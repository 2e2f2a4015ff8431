import { ELEMENT_ARRAYS, type ElementType, elementTypeOf } from '../values/element-types.js';
import type { BaseType } from '../values/glsl-types.js';
import { isFloat16Array, viewAsHalves } from '../values/halves.js';
import { convertNumbers, isTypedArray, type TypedArray } from '../values/number-lists.js';

/** Numbers as GL takes them. Unless `converted`, `array` shares the memory of those that were given. */
export interface Encoded {
  array: TypedArray;
  type: ElementType;
  converted: boolean;
}

function encoded(numbers: ArrayLike<number>, type: ElementType): Encoded {
  const Type = ELEMENT_ARRAYS[type];
  const fits =
    isTypedArray(numbers) && (elementTypeOf(numbers) === type || numbers instanceof Type);
  return fits
    ? { array: numbers, type, converted: false }
    : { array: convertNumbers(numbers, Type), type, converted: true };
}

/** Without a `type`, a typed array keeps its own, and other numbers take the shader's if they can. */
export function encodeVertices(
  numbers: ArrayLike<number>,
  type: ElementType | undefined,
  declared: BaseType,
): Encoded {
  // Half floats have long been handed around as their bits.
  const halves = (type ? type === 'half-float' : isFloat16Array(numbers)) && viewAsHalves(numbers);
  if (halves) return { array: halves, type: 'half-float', converted: false };
  type ??= isTypedArray(numbers) ? elementTypeOf(numbers) : undefined;
  if (type || declared === 'float') return encoded(numbers, type ?? 'float');
  try {
    return encoded(numbers, declared === 'int' ? 'int' : 'unsigned-int');
  } catch {
    // Another shader may read these as floats. One that cannot says so when it draws.
    return encoded(numbers, 'float');
  }
}
