import { Mistake } from '../diagnostics/mistake.js';
import { extent, lengthOf, offset } from '../values/length.js';
import { idReference, integer, text, whole } from '../values/value-types.js';

/** The declaration of the usual `name` attribute. */
export const name = { type: text, doc: "The shader's name for it." };
/** The declaration of the usual `use` attribute. */
export const use = {
  type: idReference,
  doc: 'The `id` of another tag in this canvas, whose resource it stands for.',
};

/** Where something is drawn. */
export const areaAttributes = {
  x: {
    type: offset,
    default: 0,
    doc: 'The left edge. Numbers are CSS pixels or, in a target with a size of its own, its pixels.',
  },
  y: { type: offset, default: 0, doc: 'The bottom edge, from the bottom.' },
  width: { type: extent, doc: "The target's width if left out." },
  height: { type: extent, doc: "The target's height if left out." },
};

/** Pixels that are read or copied one for one. */
export const rectangle = {
  x: {
    type: lengthOf(integer),
    default: 0,
    doc: 'The left edge. Numbers are stored pixels, which on the canvas are device pixels.',
  },
  y: { type: lengthOf(integer), default: 0, doc: 'The bottom edge, from the bottom.' },
  width: { type: lengthOf(whole(), 0), doc: 'Up to the right edge if left out.' },
  height: { type: lengthOf(whole(), 0), doc: 'Up to the top if left out.' },
};

/** The same attributes, as ones whose change only patches a value. */
export const patchable = <A extends Record<string, object>>(attributes: A): A =>
  Object.fromEntries(
    Object.entries(attributes).map(([key, attribute]) => [key, { ...attribute, cost: 'value' }]),
  ) as unknown as A;

/** The value of an attribute that the tag cannot do without. */
export function required<T>(value: T | undefined, attribute: string, culprit?: object): T {
  if (value !== undefined && value !== '') return value;
  throw new Mistake('missing-value', `expected a ${attribute} attribute, and found none.`, {
    culprit,
  });
}
