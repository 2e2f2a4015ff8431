import { HalfArray, isFloat16Array } from './halves.js';
import type { TypedArray, TypedArrayClass } from './number-lists.js';
import { oneOf } from './value-types.js';

/** The types that a buffer's numbers can be stored as, by their GL names. */
export const ELEMENT_ARRAYS = {
  float: Float32Array,
  'half-float': HalfArray,
  byte: Int8Array,
  'unsigned-byte': Uint8Array,
  short: Int16Array,
  'unsigned-short': Uint16Array,
  int: Int32Array,
  'unsigned-int': Uint32Array,
  'int-2-10-10-10-rev': Int32Array,
  'unsigned-int-2-10-10-10-rev': Uint32Array,
} as unknown as Record<ElementType, TypedArrayClass>;

export type ElementType =
  | 'float'
  | 'half-float'
  | 'byte'
  | 'short'
  | 'int'
  | 'int-2-10-10-10-rev'
  | `unsigned-${'byte' | 'short' | 'int' | 'int-2-10-10-10-rev'}`;

const ELEMENT_TYPES = Object.keys(ELEMENT_ARRAYS) as ElementType[];
/** Other names for the unsigned types. */
export const UNSIGNED = {
  uint8: 'unsigned-byte',
  uint16: 'unsigned-short',
  uint32: 'unsigned-int',
  uint: 'unsigned-int',
} as const;

export const elementType = oneOf(ELEMENT_TYPES, {
  ...UNSIGNED,
  float32: 'float',
  float16: 'half-float',
  half: 'half-float',
  int8: 'byte',
  int16: 'short',
  int32: 'int',
});

/** The type that GL can take this array as, unchanged; none for doubles. */
export function elementTypeOf(array: TypedArray): ElementType | undefined {
  if (array instanceof Uint8ClampedArray) return 'unsigned-byte';
  if (array instanceof HalfArray || isFloat16Array(array)) return 'half-float';
  return ELEMENT_TYPES.find((type) => array[Symbol.toStringTag] === ELEMENT_ARRAYS[type].name);
}

/** Four components in one number. */
export const isPacked = (type: ElementType): boolean => type.endsWith('-rev');
