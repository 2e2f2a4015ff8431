import { explain } from '../extensions/explainer.js';
import type { Color } from './color.js';
import { constantOf } from './gl-constants.js';
import {
  colorReader,
  flatNumbers,
  isTypedArray,
  type Numbers,
  unexpected,
} from './number-lists.js';

type Range = readonly [least: number, most: number];

/** How one kind of attribute reads its text, or the value given to its property. */
export interface ValueType<T> {
  /** For the reference and for editors. */
  label: string;
  options?: readonly string[];
  /** The least and the most that its numbers may be. An easing that overshoots stops there. */
  range?: Range;
  /** It takes whole numbers only, so an animation rounds. */
  isWhole?: boolean;
  /** It is shown to readers, so a number that is worked out for it is written tidily. */
  isText?: boolean;
  /** It only hands its value on, so the result of an expression keeps its type. */
  keepsValues?: boolean;
  /** Its whole text is an expression, with these variables. */
  variables?: readonly string[];
  parse(raw: unknown): T;
  /** Copies a value as it is set, so that the author may reuse the array. */
  capture?(raw: unknown, previous: unknown): unknown;
  /** Writes `raw` over the present value and says if that changed, or leaves it to `parse`. */
  overwrite?(value: T, raw: unknown): boolean | undefined;
  /** Objects may have been edited in place, so setting one always counts as a change. */
  opaque?: boolean;
  /** Calls such as `input(id)` are left as they are. */
  literal?: boolean;
}

function captureList(raw: unknown, previous: unknown): unknown {
  if (typeof raw !== 'object' || !(Array.isArray(raw) || isTypedArray(raw))) return raw;
  const copy: unknown[] =
    Array.isArray(previous) && previous.length === raw.length
      ? previous
      : Array.from(raw as unknown[]);
  for (let i = 0; i < raw.length; i++) copy[i] = raw[i];
  return copy;
}

/** A hint for the commonest way to end up with two numbers where one was meant. */
export const decimalCommaAdvice = (raw: unknown): string =>
  typeof raw === 'string' && /\d,\d/.test(raw) && !/\./.test(raw)
    ? ' Write decimals with a point, as in 0.5.'
    : '';

function oneNumber(
  label: string,
  accepts: (value: number) => boolean,
  range?: Range,
): ValueType<number> {
  return {
    label,
    range,
    parse(raw) {
      if (Number.isFinite(raw) && accepts(raw as number)) return raw as number;
      const numbers = flatNumbers(raw);
      if (numbers.length === 1 && accepts(numbers[0])) return numbers[0];
      throw unexpected(label, raw, decimalCommaAdvice(raw));
    },
  };
}

/** The type of an attribute that holds one number. */
export const number = oneNumber('a number', () => true);
/** The type of an attribute that holds a number above 0. */
export const positive = oneNumber('a number above 0', (value) => value > 0, [1e-9, Infinity]);
/** The type of an attribute that holds a number from 0. */
export const notNegative = oneNumber('a number from 0', (value) => value >= 0, [0, Infinity]);
/** The type of an attribute that holds a number from 0 to 1. */
export const fraction = oneNumber(
  'a number from 0 to 1',
  (value) => value >= 0 && value <= 1,
  [0, 1],
);

/** As in SVG and CSS, it may be a percentage, and a value past either end counts as that end. */
export const opacity: ValueType<number> = {
  label: 'a number from 0 to 1, or a percentage',
  parse(raw) {
    const percent = typeof raw === 'string' && /^(.*)%\s*$/.exec(raw);
    return Math.min(Math.max(percent ? number.parse(percent[1]) / 100 : number.parse(raw), 0), 1);
  },
};

/** Makes the type of an attribute that holds a whole number in a range. */
export const whole = (least = 0, most = 2 ** 31 - 1): ValueType<number> => ({
  ...oneNumber(
    `a whole number${least > -1e9 ? ` from ${least}` : ''}${most < 1e9 ? ` to ${most}` : ''}`,
    (value) => Number.isInteger(value) && value >= least && value <= most,
    [least, most],
  ),
  isWhole: true,
});
/** The type of an attribute that holds any whole number. */
export const integer = whole(-(2 ** 31));

/** `String` would run an object's own code, and throws on some. */
function spelling(raw: unknown): string {
  if (Object(raw) === raw && !(raw instanceof URL)) throw unexpected('text', raw);
  return String(raw);
}

/** The type of an attribute that is true or false. */
export const boolean: ValueType<boolean> = {
  label: 'true or false',
  options: ['true', 'false'],
  parse(raw) {
    const word = spelling(raw).trim().toLowerCase();
    if (/^(false|0|no|off)$/.test(word)) return false;
    if (/^(|true|1|yes|on)$/.test(word)) return true;
    throw unexpected('true or false', raw);
  },
};

/** The type of an attribute that holds text, which is trimmed. */
export const text: ValueType<string> = {
  label: 'text',
  isText: true,
  parse: (raw) => spelling(raw).trim(),
};

/** The type of an attribute that names an id, with or without `#`. */
export const idReference: ValueType<string> = {
  label: 'an id',
  parse: (raw) => text.parse(raw).replace(/^#/, ''),
};

/** The type of an attribute that holds code, in which calls are left alone. */
export const sourceText: ValueType<string> = { label: 'text', literal: true, parse: spelling };

/** A word from a list, in any case, with `-` or `_`. A property may also give GL's own constant. */
export function oneOf<const Word extends string>(
  options: readonly Word[],
  aliases: Readonly<Record<string, NoInfer<Word>>> = {},
): ValueType<Word> {
  return {
    label: 'a keyword',
    options,
    parse(raw) {
      const word = spelling(raw)
        .trim()
        .toLowerCase()
        .replaceAll('_', '-')
        .replace(/^gl[.-]/, '');
      if (Object.hasOwn(aliases, word)) return aliases[word];
      const match = options.find((option) => option === word || constantOf(option) === raw);
      if (match) return match;
      throw explain(unexpected('a keyword', raw), 'suggest', word, options);
    },
  };
}

/** Several values between spaces or commas, such as a wrap mode for each axis. */
export function listOf<T>(item: ValueType<T>, most: number): ValueType<readonly T[]> {
  return {
    label: `up to ${most}, each ${item.label}`,
    options: item.options,
    range: item.range,
    capture: captureList,
    parse(raw) {
      const items = Array.isArray(raw)
        ? raw
        : typeof raw === 'string'
          ? raw.trim().split(/[\s,]+/)
          : [raw];
      if (!items.length || items.length > most) throw unexpected(this.label, raw);
      return items.map((each) => item.parse(each));
    },
  };
}

function numberList(
  label: string,
  sizes: number[],
  readWord?: ReturnType<typeof colorReader>,
): ValueType<readonly number[]> {
  return {
    label,
    capture: captureList,
    parse(raw) {
      const numbers = flatNumbers(raw, readWord);
      if (!sizes.includes(numbers.length)) throw unexpected(label, raw, decimalCommaAdvice(raw));
      return Array.from(numbers);
    },
  };
}

/** Makes the type of an attribute that holds one of these counts of numbers. */
export const vector = (...sizes: number[]): ValueType<readonly number[]> =>
  numberList(`${sizes.join(' or ')} numbers`, sizes);

/** A vector that keeps its array through edits, so that thousands can move with no garbage. It may have no default. */
export const movingVector = (...sizes: number[]): ValueType<readonly number[]> => ({
  ...vector(...sizes),
  overwrite(value: number[], raw) {
    // Apart, since a number that may come from either place would be boxed.
    if (typeof raw === 'number')
      return value.length === 1 && Number.isFinite(raw) ? value[0] !== (value[0] = raw) : undefined;
    if (!Array.isArray(raw) || raw.length !== value.length) return undefined;
    for (let i = 0; i < raw.length; i++) if (!Number.isFinite(raw[i])) return undefined;
    let changed = false;
    for (let i = 0; i < raw.length; i++)
      changed = value[i] !== (value[i] = raw[i] as number) || changed;
    return changed;
  },
});

const colorParts = numberList('a CSS colour, or 3 or 4 numbers', [3, 4], colorReader(4));
/** The type of an attribute that holds a CSS colour, or 3 or 4 numbers. */
export const color: ValueType<Color> = {
  ...colorParts,
  parse(raw) {
    const parts = colorParts.parse(raw);
    return parts.length === 4 ? parts : [...parts, 1];
  },
};

/** Bulk numbers. They are read once their type is known, and typed arrays are never copied. */
export const bulkData: ValueType<Numbers> = {
  label: 'numbers',
  opaque: true,
  parse: (raw) => (raw instanceof ArrayBuffer ? new Uint8Array(raw) : (raw as Numbers)),
};

/** Numbers, colours or a struct's members. They are read once the shader has declared their type. */
export const shaderValue: ValueType<Numbers | object> = {
  label: 'numbers, colours or JSON',
  opaque: true,
  capture: captureList,
  // The copy that was made as it was set is the value already.
  overwrite: (value, raw) => (typeof raw === 'object' && value === raw) || undefined,
  parse: (raw) => raw as Numbers,
};
