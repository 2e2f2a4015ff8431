import { applyEdits, type Edit } from '../../../src/glsl/edit.js';
import type { Source } from '../../../src/glsl/source.js';
import { Tokens } from '../../../src/glsl/tokens.js';

/** Marks the tokens of constant expressions: in `const` declarations, and the sizes of arrays. */
export function findConstants(tokens: Tokens): boolean[] {
  const { words, macros, macroAt } = tokens;
  const isConstant = words.map(() => false);
  const openers = new Set(['const']);
  for (const { name, body } of macros) if (openers.has(words[body])) openers.add(name);
  let isDeclaration = false;
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    const macro = macroAt[at];
    isDeclaration = tokens.isDeclared(at) || (isDeclaration && !';({'.includes(word));
    let end = at;
    const isListed = isDeclaration && words[at - 2] === ',';
    if (word === '[' && (tokens.isDeclared(at - 1) || isListed)) end = tokens.closing(at);
    else if (openers.has(word) && !(macro && at < macro.body)) {
      const stops = macro ? ';)\n' : ';)';
      if (words[at + 1] === '(') end = tokens.closing(at + 1);
      else
        while (end < words.length - 1 && !stops.includes(words[++end]))
          if (words[end] === '(') end = tokens.closing(end);
    }
    isConstant.fill(true, at + 1, end);
    at = Math.max(at, end - 1);
  }
  return isConstant;
}

/** In 1.00, `(a, b)` can be a constant. There `a` can do nothing, so it is dropped. */
export function dropConstantSequences(source: Source): Source {
  const tokens = new Tokens(source.text);
  const { words, offsets } = tokens;
  const isConstant = findConstants(tokens);
  const edits: Edit[] = [];
  for (let at = 0; at < words.length; at++) {
    if (!isConstant[at] || words[at] !== '(' || /[\w\])]/.test(words[at - 1])) continue;
    const start = offsets[at] + 1;
    for (let inner = at + 1, end = tokens.closing(at); inner < end; inner++) {
      if (words[inner] === '(') inner = tokens.closing(inner);
      else if (words[inner] === ',') at = inner;
    }
    if (words[at] === ',') edits.push({ start, end: offsets[at] + 1, text: '' });
  }
  return applyEdits(source, edits);
}
