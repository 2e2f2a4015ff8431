import { Mistake } from '../../../src/index.js';
import type { Span } from './expressions.js';

/** One `attr(name)` or `attr(name, fallback)`. */
export interface Reference {
  name: string;
  /** The property's name. */
  key: string;
  fallback?: string;
}

/** Text in a template, cut at its parameters. */
export type Pattern = (string | Reference)[];

const OPENING = /(?<![\w.-])attr\(\s*([a-z][\w-]*)\s*([,)])/gi;

/** An `attr()` in one of the expressions is left there, to be read as one value. */
export function parsePattern(text: string, expressions: readonly Span[]): Pattern {
  const pattern: Pattern = [];
  let end = 0;
  for (const { 0: opening, 1: name, 2: next, index } of text.matchAll(OPENING)) {
    if (index < end || expressions.some(([from, to]) => index >= from && index < to)) continue;
    pattern.push(text.slice(end, index));
    const start = (end = index + opening.length);
    // A fallback may hold brackets of its own, as rgb(…) does.
    for (let depth = +(next === ','); depth; end++) {
      if (end === text.length)
        throw new Mistake('bad-value', `attr(${name}, … has no closing bracket.`);
      depth += +(text[end] === '(') - +(text[end] === ')');
    }
    pattern.push({
      name: name.toLowerCase(),
      key: keyOf(name.toLowerCase()),
      fallback: next === ',' ? text.slice(start, end - 1).trim() : undefined,
    });
  }
  return [...pattern, text.slice(end)].filter(Boolean);
}

export const referencesIn = (pattern: Pattern): Reference[] =>
  pattern.filter((piece) => typeof piece !== 'string');

/** The property's name for a parameter. */
export const keyOf = (name: string): string =>
  name.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());

/** The text with its parameters written out. Each must have a value. */
export function fillPattern(pattern: Pattern, valueOf: (reference: Reference) => unknown): string {
  return pattern
    .map((piece) => {
      if (typeof piece === 'string') return piece;
      const value = valueOf(piece);
      if (value !== undefined) return String(value);
      throw new Mistake(
        'missing-value',
        `expected the attribute ${piece.name}, and found none. Set it, or write a default: attr(${piece.name}, …).`,
      );
    })
    .join('');
}
