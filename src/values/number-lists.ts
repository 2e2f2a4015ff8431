/// <reference lib="esnext.float16" preserve="true" />
import { Mistake, quote } from '../diagnostics/mistake.js';
import { cssColor } from './color.js';
import { HalfArray, toHalves } from './halves.js';
import { parseNumbers } from './numbers.js';

/** Any typed array that a buffer can hold. */
export type TypedArray =
  | Int8Array
  | Uint8Array
  | Uint8ClampedArray
  | Int16Array
  | Uint16Array
  | Int32Array
  | Uint32Array
  | Float16Array
  | Float32Array
  | Float64Array;

export interface TypedArrayClass {
  new (source: number | ArrayLike<number> | ArrayBufferLike): TypedArray;
  readonly BYTES_PER_ELEMENT: number;
  readonly name: string;
}

/** Numbers as authors give them: text, one number, or arrays, which may nest and hold colours. */
export type Numbers = string | number | boolean | TypedArray | readonly Numbers[];

const DEEPEST_ARRAY = 8;

/** Whether a value is a `TypedArray`. */
export const isTypedArray = (value: unknown): value is TypedArray =>
  ArrayBuffer.isView(value) && 'length' in value;

/** What was found, in words for a message. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return value.trim() ? quote(value) : 'nothing';
  if (Array.isArray(value) || isTypedArray(value)) return `a list of ${value.length}`;
  return Object(value) === value ? Object.prototype.toString.call(value) : String(value);
}

/** The mistake for a value of the wrong kind. */
export const unexpected = (expected: string, found: unknown, advice = ''): Mistake =>
  new Mistake('bad-value', `expected ${expected}, found ${describe(found)}.${advice}`);

type WordReader = (word: string) => readonly number[] | undefined;

/** Reads CSS colours as `size` numbers each, from 0 to `scale`. */
export const colorReader =
  (size: number, scale = 1): WordReader =>
  (word) =>
    cssColor(word)
      ?.slice(0, size)
      .map((part) => (scale === 1 ? part : Math.round(part * scale)));

/** One flat list of numbers. A list that is flat already is returned as it is. */
export function flatNumbers(value: unknown, readWord?: WordReader, depth = 0): ArrayLike<number> {
  if (typeof value === 'string') return parseNumbers(value, readWord);
  if (isTypedArray(value)) return value;
  if (typeof value === 'boolean' || Number.isFinite(value)) return [Number(value)];
  if (!Array.isArray(value) || depth > DEEPEST_ARRAY) throw unexpected('a number', value);

  let plain = 0;
  while (plain < value.length && Number.isFinite(value[plain])) plain++;
  if (plain === value.length) return value as number[];
  const flat: number[] = [];
  for (const item of value) {
    const numbers = flatNumbers(item, readWord, depth + 1);
    for (let i = 0; i < numbers.length; i++) flat.push(numbers[i]);
  }
  return flat;
}

/** The numbers in an array of another type, refusing any that would wrap or be rounded to whole. */
export function convertNumbers(numbers: ArrayLike<number>, Type: TypedArrayClass): TypedArray {
  if (Type === (HalfArray as unknown)) return toHalves(numbers);
  const array = new Type(numbers);
  if (Type.name.startsWith('Float')) return array;
  for (let i = 0; i < array.length; i++) {
    if (array[i] === numbers[i]) continue;
    const span = 2 ** (8 * Type.BYTES_PER_ELEMENT);
    const least = Type.name.startsWith('U') ? 0 : -span / 2;
    throw unexpected(
      `whole numbers from ${least} to ${least + span - 1}`,
      numbers[i],
      ` It is number ${i + 1} of ${array.length}.`,
    );
  }
  return array;
}
