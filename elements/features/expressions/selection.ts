import { ABSENT, memo, Mistake, quote, suggest } from '../../../src/index.js';
import {
  isList,
  Matrix,
  Members,
  mismatch,
  numeric,
  scalar,
  typeName,
  type Value,
} from './values.js';

const SWIZZLE_SETS = ['xyzw', 'rgba', 'stpq'];

/** The places that a swizzle such as `yx` names, if the word is one. */
export const swizzleOf = (word: string): number[] | undefined => swizzles(word, placesIn);

const swizzles = memo<number[] | undefined>(256);

function placesIn(word: string): number[] | undefined {
  const letters = [...word];
  const set = SWIZZLE_SETS.find((each) => letters.every((letter) => each.includes(letter)));
  return set && letters.length <= 4 ? letters.map((letter) => set.indexOf(letter)) : undefined;
}

function partOf(object: Members, name: string, args?: Value[]): Value {
  const part = object.get(name, args);
  if (part !== undefined) return part;
  const advice = suggest(name, object.names());
  throw new Mistake(
    'unknown-name',
    `${object.label} has no ${quote(name)} to ${args ? 'call' : 'read'}.${advice}`,
  );
}

/** `object.name`, or with `args`, `object.name(…)`. */
export function member(object: Value, name: string, swizzle?: number[], args?: Value[]): Value {
  if (!args && swizzle?.length === 1 && isList(object) && swizzle[0] < object.length)
    return object[swizzle[0]];
  if (object instanceof Members) return partOf(object, name, args);
  const list = isList(object) ? object : numeric(object);
  if (name === 'length' && args?.length === 0 && typeof list !== 'number')
    return list instanceof Matrix ? list.columns : list.length;
  if (args || !swizzle || !isList(list) || swizzle.some((place) => place >= list.length))
    throw mismatch(`${typeName(list)} has no ${quote(name)}.`);
  return swizzle.length > 1 ? swizzle.map((place) => list[place]) : list[swizzle[0]];
}

/** `object[index]`: a component, a column of a matrix, an item of a list, or a cell of a row. */
export function item(object: Value, index: Value): Value {
  if (object instanceof Members) return partOf(object, String(index));
  const list = isList(object) ? object : numeric(object);
  if (typeof list === 'number') throw mismatch('a number has no items.');
  const place = Math.round(scalar(index));
  const count = list instanceof Matrix ? list.columns : list.length;
  if (place >= 0 && place < count) return list instanceof Matrix ? list.column(place) : list[place];
  // -1 is what stands for no instance.
  if (place === -1) throw ABSENT;
  throw new Mistake('out-of-range', `expected an index from 0 to ${count - 1}, found ${place}.`);
}
