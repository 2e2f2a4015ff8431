import { color } from '../../../src/index.js';
import { asPaint } from '../pickable/index.js';

export const isNone = (raw: unknown): boolean =>
  typeof raw === 'string' && /^\s*none\s*$/i.test(raw);

const colorOrNone: typeof color = {
  ...color,
  label: 'a CSS colour, or none',
  parse: (raw) => color.parse(isNone(raw) ? '#0000' : raw),
};

/** An attribute such as `fill`. */
export const paint = (doc: string) => ({ type: colorOrNone, ...asPaint, doc });
