import type { Color } from '../../../../src/index.js';

const colorsOf = (codes: string): Color[] =>
  codes
    .split(' ')
    .map((code) => [...code.match(/../g)!.map((byte) => parseInt(byte, 16) / 255), 1]);

/** Of middling lightness, so that each shows on a light page and on a dark one. */
const DISTINCT = '2f7fd8 e8862a 1fa47c d6455d 9a6be0 3dbad6 b5a017 e07cc0 96694a 8791a0';

/** From violet through teal to yellow, growing lighter all the way. */
export const rampColors = (): Color[] => colorsOf('6243b5 3574c4 1fa09a 6cbf4f e6c229');

/** A colour for each of `count` names. Past ten, hues step round by the golden angle. */
export function nameColors(count: number): Color[] {
  const colors = colorsOf(DISTINCT).slice(0, Math.max(count, 1));
  for (let i = colors.length; i < count; i++) {
    const channel = (third: number) =>
      0.48 + 0.08 * (i % 3) + 0.28 * Math.cos(i * 2.4 - (third * 2 * Math.PI) / 3);
    colors.push([channel(0), channel(1), channel(2), 1]);
  }
  return colors;
}
