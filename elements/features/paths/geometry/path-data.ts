import { Mistake, quote } from '../../../../src/index.js';
import type { Outline } from './outline.js';

/** What each command takes: an `x` or a `y`, which may be relative, a plain `n`umber or a `f`lag. */
const PARAMETERS: Record<string, string | undefined> = {
  m: 'xy',
  l: 'xy',
  h: 'x',
  v: 'y',
  c: 'xyxyxy',
  s: 'xyxy',
  q: 'xyxy',
  t: 'xy',
  a: 'nnnffxy',
  z: '',
};
const NUMBER = /[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?/iy;
const FLAG = /[01]/y;
const SPACE = /\s*/y;
const SEPARATOR = /\s*,?\s*/y;
const MORE_NUMBERS = /\s*[\d.,+-]/y;

/** Rewrites `outline` from SVG path data. As in SVG, all before a fault stays; the fault is returned. */
export function readPathData(data: string, outline: Outline): Mistake | undefined {
  let at = 0;
  const skip = (pattern: RegExp): boolean => {
    pattern.lastIndex = at;
    const matches = pattern.test(data);
    if (matches) at = pattern.lastIndex;
    return matches;
  };
  const fault = (expected: string) =>
    new Mistake(
      'bad-value',
      `d: expected ${expected} at position ${at}, counted from 0, found ${at < data.length ? quote(data.slice(at, at + 20)) : 'the end'}. The path is drawn up to there.`,
    );

  const n = [0, 0, 0, 0, 0, 0, 0];
  /** The last control point, and the kind of curve that may mirror it. */
  let [controlX, controlY, curve] = [0, 0, ''];
  outline.clear();
  if (data === 'none') return;
  while (skip(SPACE) && at < data.length) {
    let command = data[at].toLowerCase();
    const isRelative = command === data[at];
    const parameters = PARAMETERS[command];
    if (!outline.length && command !== 'm') return fault('M or m');
    if (parameters === undefined) return fault('one of the commands M L H V C S Q T A Z');
    at++;
    let gap = SPACE;
    do {
      const { x, y } = outline;
      for (let i = 0; i < parameters.length; i++) {
        const kind = parameters[i];
        skip(gap);
        gap = SEPARATOR;
        const start = at;
        n[i] = skip(kind === 'f' ? FLAG : NUMBER) ? +data.slice(start, at) : NaN;
        // Beyond this, the GPU's floats hold nothing.
        if (!(Math.abs(n[i]) < 1e38)) {
          at = start;
          return fault(
            `${kind === 'f' ? 'a flag, 0 or 1,' : 'a number'} for ${command.toUpperCase()}`,
          );
        }
        if (isRelative) n[i] += kind === 'x' ? x : kind === 'y' ? y : 0;
      }
      const kind = command === 's' ? 'c' : command === 't' ? 'q' : command;
      if (kind !== command) {
        n.copyWithin(2, 0);
        n[0] = kind === curve ? 2 * x - controlX : x;
        n[1] = kind === curve ? 2 * y - controlY : y;
      }
      if (kind === 'm') outline.moveTo(n[0], n[1]);
      else if (kind === 'l') outline.lineTo(n[0], n[1]);
      else if (kind === 'h') outline.lineTo(n[0], y);
      else if (kind === 'v') outline.lineTo(x, n[0]);
      else if (kind === 'c') outline.cubicTo(n[0], n[1], n[2], n[3], n[4], n[5]);
      else if (kind === 'q') outline.quadraticTo(n[0], n[1], n[2], n[3]);
      else if (kind === 'a') outline.arcTo(n[0], n[1], n[2], n[3], n[4], n[5], n[6]);
      else outline.close();
      curve = kind;
      controlX = n[kind === 'c' ? 2 : 0];
      controlY = n[kind === 'c' ? 3 : 1];
      if (kind === 'm') command = 'l';
      MORE_NUMBERS.lastIndex = at;
    } while (parameters && MORE_NUMBERS.test(data));
  }
}
