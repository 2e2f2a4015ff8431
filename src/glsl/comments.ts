import { countLineEnds } from './source.js';

/** The path of an `#include` is matched whole, since `//` in a URL starts no comment. */
const PIECES = /# *include *"[^"\n]*"|[#\n]|\\\n|\/\/[^]*?(?<!\\)$|\/\*[^]*?\*\/|\/\*[^]*/gm;

/**
 * Turns each comment into a space and keeps every line where it was. A block comment that never closes
 * is left as it is, so any `/*` in the result marks one.
 */
export function blankComments(text: string): string {
  let inDirective = false;
  return text.replace(PIECES, (piece) => {
    if (piece === '\n') inDirective = false;
    if (piece[0] === '#') inDirective = true;
    if (piece[0] !== '/' || (piece[1] === '*' && !piece.includes('*/', 2))) return piece;
    // A line end inside a comment does not end a directive.
    return ` ${(inDirective ? '\\\n ' : '\n').repeat(countLineEnds(piece))}`;
  });
}
