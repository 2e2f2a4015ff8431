import { closingBracket, type ValueType } from '../../../src/index.js';

/** Where a piece of a text starts, and where it ends. */
export type Span = readonly [start: number, end: number];

const CALC = /(?<![\w/-])calc\(/g;
const NO_NAMES = /"[^"]*"|'[^']*'|\binput\([^()]*\)/g;
/** A bare name or an `attr()`, and the member that is read of it. */
const NAME =
  /(?<![\w.])(?:attr\(\s*([a-zA-Z][\w-]*)[^()]*\)?|([a-z]\w*)\b(?!\s*\())(?:\s*\.\s*(\w+))?/g;
/** What text can be asked for, as the vector or the list that it spells. */
const OF_NUMBERS = /^([xyzw]{1,4}|[rgba]{1,4}|[stpq]{1,4}|length)$/;
const RESERVED = ['true', 'false', 'u_time', 'u_resolution', 'u_pixelRatio', 'id', 'hidden'];

/** The expressions in an attribute's text. */
export function expressionsIn(text: string, type?: ValueType<unknown>): Span[] {
  // A formula that is one parameter is the text of that parameter.
  if (type?.variables) return /^attr\([^()]*\)$/.test(text) ? [] : [[0, text.length]];
  if (/^\s*data:/i.test(text)) return [];
  const spans: Span[] = [];
  for (const { 0: opening, index } of text.matchAll(CALC))
    if (index >= (spans.at(-1)?.[1] ?? 0))
      spans.push([index, closingBracket(text, index + opening.length - 1, true) ?? text.length]);
  return spans;
}

/** A name in an expression that may be a parameter's. */
export interface Mention {
  /** As the attribute would be written. */
  name: string;
  /** As it stands there, unless that is in `attr()`. */
  bare?: string;
  /** A member is read of it, so text in it is an id. */
  hasMember: boolean;
}

/** The names that an expression takes from outside. It needs no parser, which only `calc()` fetches. */
export function mentionsIn(expression: string, variables: readonly string[]): Mention[] {
  const text = expression.replace(NO_NAMES, '0');
  const counters = Array.from(text.matchAll(/\bsum\(\s*(\w+)/g), ([, name]) => name);
  const taken = [...RESERVED, ...variables, ...counters];
  return [...text.matchAll(NAME)]
    .filter(([, , bare]) => !taken.includes(bare))
    .map(([, name, bare, member]) => ({
      name: (name ?? bare.replace(/[A-Z]/g, '-$&')).toLowerCase(),
      bare,
      hasMember: !!member && !OF_NUMBERS.test(member),
    }));
}
