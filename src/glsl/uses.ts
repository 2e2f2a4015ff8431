import { findDeclarations, withQualifier } from './declarations.js';
import type { Source } from './source.js';
import { Tokens } from './tokens.js';

/** How a shader uses its names, read from its tokens. */
export interface Uses {
  /** Every word that it has, declarations included. */
  words: ReadonlySet<string>;
  /** For each member of a uniform block, the block's name. */
  blocks: ReadonlyMap<string, string>;
  /** How often a word stands outside the declarations of uniforms. */
  count(name: string): number;
  /** How often it multiplies one name by another, with nothing between them but the `*` and brackets. */
  products(left: string, right: string): number;
}

/** The tokens outside the declarations of uniforms, without brackets that group a single word. */
function codeOf({ words }: Tokens): string[] {
  const code: string[] = [];
  let isDeclaring = false;
  let depth = 0;
  for (const word of words) {
    isDeclaring ||= word === 'uniform';
    if (isDeclaring) {
      if (word === '{' || word === '}') depth += word === '{' ? 1 : -1;
      // A macro may end with the word, and with no `;`.
      isDeclaring = depth > 0 || (word !== ';' && word !== '\n');
    } else if (word === ')' && code.at(-2) === '(' && !isCalled(code.at(-3))) code.splice(-2, 1);
    else code.push(word);
  }
  return code;
}

/** Whether a bracket after this token holds arguments. */
const isCalled = (token = ''): boolean => /^[\w\]]/.test(token) && token !== 'return';

function read({ text }: Source): Uses {
  const tokens = new Tokens(text);
  const code = codeOf(tokens);
  const blocks = withQualifier(findDeclarations(text), 'uniform').flatMap(({ type, members }) =>
    members.map((member) => [member, type] as const),
  );
  return {
    words: new Set(tokens.words),
    blocks: new Map(blocks),
    count: (name) => code.filter((word) => word === name).length,
    products: (left, right) =>
      code.filter(
        // A division before it would take the left one first.
        (word, at) =>
          word === left && code[at + 1] === '*' && code[at + 2] === right && code[at - 1] !== '/',
      ).length,
  };
}

const known = new WeakMap<Source, Uses>();

/** What a shader does with its names, whatever its spacing and comments. Each source is read once. */
export function usesIn(source: Source): Uses {
  if (!known.has(source)) known.set(source, read(source));
  return known.get(source)!;
}
