import { isTypedArray, unexpected, type ValueType } from '../../../src/index.js';
import { Matrix, numbersIn } from '../expressions/index.js';

/** Cuts a text at the separators that stand in no brackets, as those of `rgb(0, 0, 0)` do. */
function split(text: string, separator: RegExp): string[] {
  const pieces = [''];
  let depth = 0;
  for (const letter of text) {
    depth = Math.max(0, depth + +(letter === '(') - +(letter === ')'));
    if (!depth && separator.test(letter)) pieces.push('');
    else pieces[pieces.length - 1] += letter;
  }
  return pieces;
}

function itemsOfText(text: string): unknown[] {
  if (text.trimStart().startsWith('[')) {
    try {
      return JSON.parse(text) as unknown[];
    } catch {
      throw unexpected('a list in JSON', text);
    }
  }
  const byCommas = split(text, /,/);
  const pieces = byCommas.length > 1 ? byCommas : split(text, /\s/);
  // A word stays as it is written, for a label, until arithmetic needs its number.
  return pieces
    .map((piece) => piece.trim())
    .filter(Boolean)
    .map((piece) => (/^\S+\s/.test(piece) && numbersIn(piece)) || piece);
}

/** The type of `items`. */
export const itemList: ValueType<ArrayLike<unknown>> = {
  label: 'a list',
  opaque: true,
  keepsValues: true,
  parse(raw) {
    if (typeof raw === 'string') return itemsOfText(raw);
    if (typeof raw === 'number') return [raw];
    if (Array.isArray(raw) || isTypedArray(raw)) return raw as ArrayLike<unknown>;
    if (raw instanceof Matrix) return Array.from({ length: raw.columns }, (_, i) => raw.column(i));
    throw unexpected('a list', raw);
  },
};
