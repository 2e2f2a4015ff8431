import { fromHalf, toHalf } from '../../../src/index.js';
import { components, mismatch, scalar, typeName, type Value } from './values.js';

const floats = new Float32Array(1);
const ints = new Int32Array(floats.buffer);

const floatBitsToInt = (x: number) => ((floats[0] = x), ints[0]);
const intBitsToFloat = (x: number) => ((ints[0] = x), floats[0]);

/** GLSL's functions that show a number as the 32 bits of a float. */
export const BIT_CASTS = {
  floatBitsToInt,
  floatBitsToUint: (x: number) => floatBitsToInt(x) >>> 0,
  intBitsToFloat,
  uintBitsToFloat: intBitsToFloat,
};

type Convert = (number: number) => number;

/** Each way to hold a number in 16 bits: into them, and back. */
const ENCODINGS: Record<string, [Convert, Convert]> = {
  Half: [toHalf, fromHalf],
  Unorm: [(x) => Math.round(Math.min(Math.max(x, 0), 1) * 65535), (bits) => bits / 65535],
  Snorm: [
    (x) => Math.round(Math.min(Math.max(x, -1), 1) * 32767) & 65535,
    (bits) => Math.max(((bits << 16) >> 16) / 32767, -1),
  ],
};

/** GLSL's `packHalf2x16`, `unpackHalf2x16` and their like. */
export const PACKINGS: Record<string, (value: Value) => Value> = Object.fromEntries(
  Object.entries(ENCODINGS).flatMap(([name, [encode, decode]]) => {
    function pack(value: Value): Value {
      const pair = components(value);
      if (pair.length !== 2) throw mismatch(`expected a vec2, found ${typeName(value)}.`);
      return encode(pair[0]) + 65536 * encode(pair[1]);
    }
    const unpack = (value: Value) => [scalar(value) & 65535, scalar(value) >>> 16].map(decode);
    return [
      [`pack${name}2x16`, pack],
      [`unpack${name}2x16`, unpack],
    ];
  }),
);
