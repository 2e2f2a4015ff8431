import {
  type DefinedTag,
  defineTag,
  oneOf,
  type ShippedModule,
  type ValueType,
} from '../../../src/index.js';
import { keyOf } from '../templates/index.js';

/** A list up to a matrix's length is copied as it is set, as a uniform's is. Longer ones are data. */
const LONGEST_COPIED = 16;

/** The tags in the template say what a parameter means, so it passes through as it is. */
const parameter: ValueType<unknown> = {
  label: 'anything',
  opaque: true,
  keepsValues: true,
  parse: (raw) => raw,
  capture(raw, previous) {
    if (!Array.isArray(raw) || raw.length > LONGEST_COPIED) return raw;
    if (!Array.isArray(previous) || previous.length !== raw.length) return raw.slice();
    for (let i = 0; i < raw.length; i++) previous[i] = raw[i];
    return previous;
  },
};

const typeFor = (options?: readonly string[]) => (options ? oneOf(options) : parameter);

/** The tag that a module defines. It is never registered, so it takes no name from the page. */
export const invocationTag = (
  name: string,
  parameters: Iterable<string>,
  shipped?: ShippedModule,
) =>
  defineTag({
    name,
    summary: 'Invokes a module.',
    kind: 'scope',
    text: 'plain',
    arrangesChildren: true,
    attributes: Object.fromEntries(
      Array.from(parameters, (each) => [
        keyOf(each),
        { type: typeFor(shipped?.attributes[each]?.options), cost: 'value', doc: '' } as const,
      ]),
    ),
  }) as DefinedTag;
