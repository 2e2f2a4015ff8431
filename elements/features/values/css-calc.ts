import { type Call, closingBracket } from '../../../src/index.js';

/** A number with a unit, or a custom property. */
const CSS_ONLY =
  /(?<![\w.])(?!0x)[\d.]+(%(?!\s*[\w(.])|[a-z]{2,})|\)\s*(%(?!\s*[\w(.])|[a-z]{2,}\b)|\bvar\(/i;
const COLOR_FUNCTION = /(?<![\w-])(?:ok)?(rgb|hsl|hwb|lab|lch|color)(?:a|-mix)?\((\s*from\b)?/gi;
const QUOTED = /"[^"]*"|'[^']*'/g;
const REFERENCE = /\b(input|attr)\([^()]*\)/g;

/** Whether a `calc()` is not ours: it is in a `data:` URL, or it is CSS's own, in a colour or a font. */
export function belongsToCss(argument: string, { text, start, isWhole }: Call): boolean {
  if (isWhole || /^attr\([^()]*\)$/.test(argument)) return false;
  if (/^\s*data:/i.test(text) || CSS_ONLY.test(argument.replace(QUOTED, ''))) return true;
  const around = [...text.slice(0, start).matchAll(COLOR_FUNCTION)]
    .reverse()
    .find(({ index }) => closingBracket(text, text.indexOf('(', index))! > start);
  if (!around) return false;
  const [, name, isRelative] = around;
  let plain = argument.replace(REFERENCE, '1');
  if (isRelative) {
    // As in `rgb(from teal calc(r / 2) g b)`, whose names are the colour's channels.
    const channels = name.length === 3 ? name : 'rgbxyz';
    plain = plain.replace(new RegExp(`\\b([${channels}]|alpha)\\b`, 'gi'), '1');
  }
  return ['opacity', 'rotate'].some((property) => CSS.supports(property, `calc(${plain})`));
}
