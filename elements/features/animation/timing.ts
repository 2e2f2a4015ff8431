import {
  decimalCommaAdvice,
  numberFrom,
  positive,
  unexpected,
  type ValueType,
} from '../../../src/index.js';

/** Seconds, from a plain number or a CSS time. */
export const time = (label: string, above: number): ValueType<number> => ({
  label,
  parse(raw) {
    const [, digits, unit] = /^([^]*?)\s?(m?s)?$/.exec(String(raw).trim().toLowerCase())!;
    const seconds = numberFrom(digits)! / (unit === 'ms' ? 1000 : 1);
    if (seconds > above) return seconds;
    throw unexpected(label, raw, decimalCommaAdvice(raw));
  },
});

export const repeatCount: ValueType<number> = {
  label: 'a number above 0, or infinite',
  parse(raw) {
    if (/^\s*(infinite|infinity|indefinite|forever|true|)\s*$/i.test(String(raw))) return Infinity;
    try {
      return /^false$/.test(String(raw)) ? 1 : positive.parse(raw);
    } catch {
      throw unexpected(this.label, raw);
    }
  },
};

/** Browsers round the times of animations, so theirs is made long. */
const LENGTH = 1e7;
const effectOf = (easing: string) =>
  new KeyframeEffect(null, null, { duration: LENGTH, easing, fill: 'both' });

export const easing: ValueType<string> = {
  label: 'a CSS easing, such as linear, ease-in-out, steps(4) or cubic-bezier(0.3, 0, 0.2, 1)',
  parse(raw) {
    try {
      return effectOf(String(raw)).getTiming().easing!;
    } catch {
      throw unexpected(this.label, raw);
    }
  },
};

/** The browser's own curve, read off an animation that has no target and never plays. */
export function easingFunction(name: string): (progress: number) => number {
  if (name === 'linear') return (progress) => progress;
  const effect = effectOf(name);
  const animation = new Animation(effect, null);
  return (progress) => {
    animation.currentTime = progress * LENGTH;
    return effect.getComputedTiming().progress!;
  };
}
