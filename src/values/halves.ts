/** Half floats (IEEE 754 binary16), which browsers before 2025 have no array for. */

/** Holds the bits of halves, as GL takes them. Read it as numbers through `asNumbers`. */
export class HalfArray extends Uint16Array {}

const SIGN = 0x8000;
const INFINITY = 0x7c00;
const NAN = 0x7e00;
const double = new DataView(new ArrayBuffer(8));
/** The gap between neighbouring halves, by their biased exponent. Subnormals share the first. */
const STEPS = Array.from({ length: 31 }, (_, exponent) => (1 << Math.max(1, exponent)) / 0x2000000);

/** The bits of the nearest half. A tie goes to the even one. */
export function toHalf(number: number): number {
  if (Number.isNaN(number)) return NAN;
  double.setFloat64(0, number);
  const top = double.getUint16(0);
  const exponent = Math.max(1, ((top >> 4) & 0x7ff) - 1023 + 15);
  if (exponent > 30) return (top & SIGN) | INFINITY;
  const steps = Math.abs(number) / STEPS[exponent];
  const rounded = Math.round(steps) - Number(steps % 2 === 0.5);
  // The steps include the leading one, so rounding up carries into the exponent.
  return (top & SIGN) | (((exponent - 1) << 10) + rounded);
}

/** The number that the bits of a half stand for. */
export function fromHalf(bits: number): number {
  const exponent = (bits >> 10) & 31;
  const fraction = bits & 1023;
  const sign = bits & SIGN ? -1 : 1;
  if (exponent === 31) return fraction ? NaN : sign * Infinity;
  return sign * (exponent ? 1024 + fraction : fraction) * STEPS[exponent];
}

export function toHalves(numbers: ArrayLike<number>): HalfArray {
  const halves = new HalfArray(numbers.length);
  for (let i = 0; i < halves.length; i++) halves[i] = toHalf(numbers[i]);
  return halves;
}

/** The array itself, or a copy as floats if it holds the bits of halves. */
export const asNumbers = <T>(array: T): T | Float32Array =>
  array instanceof HalfArray ? new Float32Array(array).map(fromHalf) : array;

export const isFloat16Array = (array: ArrayLike<number>): boolean =>
  (array as { [Symbol.toStringTag]?: string })[Symbol.toStringTag] === 'Float16Array';

/** Halves come as a `Float16Array`, or as bits in a `Uint16Array`. This shares the memory of either. */
export function viewAsHalves(array: ArrayLike<number>): HalfArray | undefined {
  if (!(array instanceof Uint16Array || isFloat16Array(array))) return undefined;
  const { buffer, byteOffset, length } = array as Uint16Array;
  return new HalfArray(buffer as ArrayBuffer, byteOffset, length);
}
