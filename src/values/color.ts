import { Mistake, quote } from '../diagnostics/mistake.js';
import { memo } from './memo.js';
import { parseNumbers } from './numbers.js';
import { hasStyledColor, resolveStyle } from './styles.js';

/** Red, green, blue and straight alpha, each from 0 to 1. */
export type Color = readonly number[];

const remembered = memo<Color | undefined | 'styled'>(4096);
let painter: OffscreenCanvasRenderingContext2D | undefined;

const fromHex = (text: string): Color =>
  [1, 3, 5, 7].map((i) => parseInt(text.slice(i, i + 2) || 'ff', 16) / 255);

function askBrowser(text: string): Color | undefined {
  // Animations and colour controls give a new one of these on every frame.
  if (/^#([\da-f]{2}){3,4}$/i.test(text)) return fromHex(text);
  painter ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  // A style that is not a colour is ignored, which leaves the gradient in place.
  painter.fillStyle = painter.createLinearGradient(0, 0, 1, 1);
  painter.fillStyle = text as string | CanvasGradient;
  const style = painter.fillStyle;
  if (typeof style !== 'string') return undefined;
  if (style[0] === '#') return fromHex(style);
  if (style.startsWith('rgba('))
    return parseNumbers(style.slice(4)).map((n, i) => (i < 3 ? n / 255 : n));
  // Other colour spaces keep their own spelling; painting converts them to sRGB.
  painter.clearRect(0, 0, 1, 1);
  painter.fillRect(0, 0, 1, 1);
  return Array.from(painter.getImageData(0, 0, 1, 1).data, (byte) => byte / 255);
}

const classify = (text: string) => (hasStyledColor(text) ? 'styled' : askBrowser(text));

/** Any CSS colour, as the tag that is being read has it, or undefined if `text` is none. */
export function cssColor(text: string): Color | undefined {
  const plain = remembered(text, classify);
  if (plain !== 'styled') return plain;
  const resolved = resolveStyle('color', text);
  const color = remembered(resolved, classify);
  if (color && color !== 'styled') return color;
  if (resolved === text) return undefined;
  throw new Mistake(
    'bad-value',
    `expected a CSS colour, found ${quote(text)}, which comes to ${quote(resolved)}.`,
  );
}

const byte = (part: number): number => Math.max(0, Math.min(255, part * 255 + 0.5)) | 0;

/** Four bytes of straight colour, red lowest, as a signed number. */
export const packColor = (color: Color, opacity = 1): number =>
  byte(color[0]) |
  (byte(color[1]) << 8) |
  (byte(color[2]) << 16) |
  (byte(color[3] * opacity) << 24);
