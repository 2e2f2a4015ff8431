import { closest, Mistake, quote, suggest } from '../../../src/index.js';
import { FUNCTIONS } from './functions.js';
import type { Span } from './pointing.js';
import type { Scope } from './scope.js';

const INSTEAD = new Map([
  ['atan2', 'atan(y, x)'],
  ['lerp', 'mix(a, b, t)'],
  ['ln', 'log(x)'],
  ['modf', 'trunc(x) and x - trunc(x)'],
]);
const NEEDS_GPU = /^(dFd[xy]|fwidth|texture.*|texelFetch.*)$/;

export function unknownFunction(name: string): Mistake {
  const advice = INSTEAD.has(name)
    ? ` Write ${INSTEAD.get(name)}.`
    : NEEDS_GPU.test(name)
      ? ' It works only in a shader.'
      : suggest(name, [...FUNCTIONS.keys(), 'sum', 'index']);
  return new Mistake('unknown-name', `there is no function ${quote(name)}.${advice}`);
}

/** The words that hyphens join to the name at this place, as in `line-width`. */
function hyphenated(text: string, { start, end }: Span): string | undefined {
  for (const { 0: word, index } of text.matchAll(/[\p{L}\p{N}_-]+/gu))
    if (index <= start && index + word.length >= end)
      return word.length > end - start ? word.replace(/^-+/, '') : undefined;
  return undefined;
}

/** `variables` are the expression's own names that are in reach there. */
export function unknownName(
  text: string,
  at: Span & { name: string },
  scope: Scope,
  variables: readonly string[],
): Mistake {
  const { name } = at;
  const id = hyphenated(text, at);
  const near = [...variables, ...scope.names()];
  const ids = scope.ids();
  // The page's list may be long, and `closest` keeps an index of it for as long as it is the same array.
  const likely = closest(name, ids, name);
  const advice =
    id && scope.read(id, 'input') !== undefined
      ? ` Write an id with a hyphen as input(${id}).`
      : suggest(name, [...(likely ? [likely] : ids.slice(0, 16)), ...near, 'PI'], name);
  return new Mistake('unknown-id', `nothing here is called ${quote(name)}.${advice}`);
}
