import { type Call, closingBracket } from '../../../src/index.js';

/** A number with a unit, or a custom property. */
const CSS_ONLY =
  /(?<![\w.])[\d.]+(%(?!\s*[\w(.])|[a-z]{2,})|\)\s*(%(?!\s*[\w(.])|[a-z]{2,}\b)|\bvar\(/i;
const COLOR_FUNCTION = /(?<![\w-])(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?)\(/gi;
const QUOTED = /"[^"]*"|'[^']*'/g;

/** Whether a `calc()` is not ours: it is in a `data:` URL, or it is CSS's own, in a colour or a font. */
export function belongsToCss(argument: string, { text, start, isWhole }: Call): boolean {
  if (isWhole || /^attr\([^()]*\)$/.test(argument)) return false;
  if (/^\s*data:/i.test(text) || CSS_ONLY.test(argument.replace(QUOTED, ''))) return true;
  for (const { 0: opening, index } of text.slice(0, start).matchAll(COLOR_FUNCTION)) {
    const end = closingBracket(text, index + opening.length - 1) ?? 0;
    // As in `rgb(from teal calc(r / 2) g b)`, whose names are the colour's channels.
    const color = text.slice(index, end + 1).replace(/\b(input|attr)\([^()]*\)/g, '1');
    if (end > start && /\(\s*from\b/i.test(color) && CSS.supports('color', color)) return true;
  }
  return false;
}
