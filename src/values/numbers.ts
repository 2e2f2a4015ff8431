import { Mistake, quote } from '../diagnostics/mistake.js';

const SEPARATES = new Uint8Array(128);
for (const char of ' \t\n\r\f,;[]()') SEPARATES[char.charCodeAt(0)] = 1;

const POWERS_OF_TEN = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$|^0x[\da-f]+$/i;
const COMMENT = /\/\*[^]*?(\*\/|$)|(\/\/|#(?![\da-f]{3}))[^\n\r]*/iy;
const WORD = /[^\s,;[\]()/]+|[^]/y;
const [ZERO, NINE, MINUS, POINT] = [48, 57, 45, 46];

function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0];
}

/** Where the bracket that opens at `index` closes, if it does. */
export function closingBracket(
  text: string,
  index: number,
  skipsQuotes = false,
): number | undefined {
  for (let depth = 0; index < text.length; index++) {
    if (skipsQuotes && `"'`.includes(text[index]))
      index = Math.max(index, text.indexOf(text[index], index + 1));
    else if (text[index] === '(') depth++;
    else if (text[index] === ')' && !--depth) return index;
  }
  return undefined;
}

/** A word, with its arguments if it is a call such as `rgb(0 0 0 / 50%)`. */
function wordAt(text: string, index: number): string {
  const word = matchAt(WORD, text, index)!;
  const end = index + word.length;
  const close = text[end] === '(' && /^[a-z-]+$/i.test(word) && closingBracket(text, end);
  return close ? text.slice(index, close + 1) : word;
}

/** The number that the whole of `word` spells, or undefined. Typeset minus signs count. */
export function numberFrom(word: string): number | undefined {
  const plain = word.replaceAll('\u2212', '-');
  return NUMBER.test(plain) && Number.isFinite(+plain) ? +plain : undefined;
}

/**
 * Numbers between spaces, commas, line ends, brackets and comments. `readWord` may give the numbers
 * that some other word, such as a colour, stands for. They replace what is in `numbers`.
 */
export function parseNumbers(
  text: string,
  readWord?: (word: string) => readonly number[] | undefined,
  numbers: number[] = [],
): number[] {
  let count = 0;
  const { length } = text;
  for (let at = 0; at < length;) {
    let code = text.charCodeAt(at);
    if (SEPARATES[code]) {
      at++;
      continue;
    }

    // Plain decimals are nearly all of any large input, and need no substring. Up to 15 digits this
    // is exact, and past that it is off only in the last bits of a double, which no float can hold.
    const negative = code === MINUS;
    let end = negative ? at + 1 : at;
    let mantissa = 0;
    let digits = 0;
    let point = -1;
    for (; end < length; end++) {
      code = text.charCodeAt(end);
      if (code >= ZERO && code <= NINE) {
        mantissa = mantissa * 10 + (code - ZERO);
        digits++;
      } else if (code === POINT && point < 0) point = digits;
      else break;
    }
    if (digits > 0 && (end === length || SEPARATES[code])) {
      if (digits >= POWERS_OF_TEN.length) mantissa = Math.abs(+text.slice(at, end));
      else if (point >= 0) mantissa /= POWERS_OF_TEN[digits - point];
      if (mantissa < Infinity) {
        numbers[count++] = negative ? -mantissa : mantissa;
        at = end;
        continue;
      }
    }

    const comment = matchAt(COMMENT, text, at);
    const word = comment ?? wordAt(text, at);
    if (!comment && word.trim()) {
      const number = numberFrom(word);
      const found = number === undefined ? readWord?.(word) : [number];
      if (!found) throw notANumber(word, text.slice(0, at), count, Boolean(readWord));
      for (const each of found) numbers[count++] = each;
    }
    at += word.length;
  }
  if (numbers.length > count) numbers.length = count;
  return numbers;
}

function notANumber(word: string, before: string, count: number, takesWords: boolean): Mistake {
  const line = before.trimStart().split('\n').length;
  const place = line > 1 ? ` on line ${line}` : count ? ` after ${count} numbers` : '';
  const expected = takesWords ? 'a number or a CSS colour' : 'a number';
  return new Mistake('bad-value', `expected ${expected}, found ${quote(word)}${place}.`, {
    line: line > 1 ? line : undefined,
  });
}
