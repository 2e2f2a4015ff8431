import { applyEdits, type Edit } from '../../../src/glsl/edit.js';
import type { Source } from '../../../src/glsl/source.js';
import { Tokens } from '../../../src/glsl/tokens.js';

/**
 * In 1.00 a function's body is a scope within that of its parameters, so a local variable may take a
 * parameter's name. In 3.00 the two are one scope. A body that does so gets a second pair of braces.
 */
export function nestFunctionBodies(source: Source): Source {
  const tokens = new Tokens(source.text);
  const { words, offsets } = tokens;
  const edits: Edit[] = [];
  for (let at = 0; at < words.length; at++) {
    if (words[at] !== '(' || !tokens.isDeclared(at - 1)) continue;
    const open = tokens.closing(at) + 1;
    if (words[open] !== '{') {
      at = open - 1;
      continue;
    }
    const names = tokens.parameters(at).map(([, name]) => name);
    const close = tokens.closing(open);
    let redeclares = false;
    for (at = open + 1; at < close; at++) {
      const word = words[at];
      if (word === '(' || word === '{') at = tokens.closing(at);
      else redeclares ||= names.includes(word) && (tokens.isDeclared(at) || words[at - 1] === ',');
    }
    // The arms of an #if may open more braces than they close.
    if (redeclares && words[close] === '}')
      edits.push({ start: offsets[open], text: '{' }, { start: offsets[close], text: '}' });
    at = close;
  }
  return applyEdits(source, edits);
}
