import { findDeclarations } from '../../../src/glsl/declarations.js';
import { WORDS } from '../../../src/glsl/names.js';
import type { Source } from '../../../src/glsl/source.js';

const CONSTANTS = /# *define +(\w+) (.*)|\bconst\s[^;(]*?\bu?int\s+(\w+)\s*=([^;,]*)/g;
/** Bounds on the expansion of constants, which may refer to themselves or double at each step. */
const [DEEPEST, LONGEST] = [8, 1000];

/** The value of whole numbers joined by `+ - * /` and brackets, or NaN. */
function arithmetic(text: string): number {
  const inner = /\(([^()]*)\)/.exec(text);
  if (inner) return arithmetic(text.replace(inner[0], `${arithmetic(inner[1])}`));
  const operation = /(.*\d)([+-])(.+)/.exec(text) ?? /(.+)([*/])(.+)/.exec(text);
  // A leading zero means octal.
  if (!operation) return /^-?(0|[1-9]\d*)$/.test(text) ? Number(text) : NaN;
  const [a, b] = [arithmetic(operation[1]), arithmetic(operation[3])];
  return { '+': a + b, '-': a - b, '*': a * b, '/': Math.trunc(a / b) }[operation[2]]!;
}

/**
 * Tells how long a program declares a uniform array, given GL's name for it, such as `weights` or
 * `lights[1].weights`. GL cannot: many drivers report only as much of an array as the shaders use.
 * The answer is infinite where it would take a compiler to tell.
 */
export function declaredLengths(stages: Source[]): (name: string) => number {
  const finders = stages.map(({ text }) => {
    const declarations = findDeclarations(text);
    const constants = new Map<string, string>();
    for (const [, macro, body, constant, value] of text.matchAll(CONSTANTS)) {
      const name = macro ?? constant;
      // Which of two definitions holds is up to the preprocessor.
      constants.set(name, constants.has(name) ? '?' : (body ?? `(${value})`));
    }

    function evaluate(length: string): number {
      for (let i = 0; i < DEEPEST && length.length < LONGEST; i++)
        length = length.replace(WORDS, (word) => constants.get(word) ?? '?');
      return length.length < LONGEST ? arithmetic(length.replace(/\s|u\b/gi, '')) : NaN;
    }

    return (path: string): number[] => {
      const name = path.split('.').at(-1)!;
      // The brackets follow either the name or the type.
      const patterns = [`\\b${name}\\s*\\[(.*?)]`, `\\[([^[]*)][\\w\\s,]*\\b${name}\\b`];
      return declarations
        .filter(({ members, variables }) =>
          name === path ? variables.some((each) => each.name === name) : members.includes(name),
        )
        .map(({ start, end }) => {
          const [own, ofType] = patterns.map((each) => RegExp(each).exec(text.slice(start, end)));
          return evaluate((own ?? ofType)?.[1] ?? '') || Infinity;
        });
    };
  });
  return (name) => Math.max(0, ...finders.flatMap((find) => find(name))) || Infinity;
}
