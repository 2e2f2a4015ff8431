import { unexpected } from './number-lists.js';
import { decimalCommaAdvice, notNegative, number, type ValueType } from './value-types.js';

/** A number of pixels, or a share of whatever it is measured along. */
export type Length = number | `${number}%`;

/** Reads a percentage, or else the number of pixels that `pixels` accepts. */
export function lengthOf(pixels: ValueType<number>, least = -Infinity): ValueType<Length> {
  const label = `${pixels.label}, or a percentage`;
  return {
    label,
    parse(raw) {
      try {
        const digits = typeof raw === 'string' && /^(.+)%$/.exec(raw.trim())?.[1];
        if (!digits) return pixels.parse(raw);
        const percent = number.parse(digits);
        if (percent >= least) return `${percent}%`;
      } catch {
        // The message below names both forms.
      }
      throw unexpected(label, raw, decimalCommaAdvice(raw));
    },
  };
}

export const offset = lengthOf(number);
export const extent = lengthOf(notNegative, 0);
