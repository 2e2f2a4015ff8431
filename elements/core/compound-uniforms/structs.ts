import { Mistake, quote } from '../../../src/diagnostics/mistake.js';
import { suggest } from '../../../src/diagnostics/suggest.js';
import type { Linked } from '../../../src/resources/program-resource.js';
import type { UniformShape } from '../../../src/values/glsl-types.js';
import { isTypedArray } from '../../../src/values/number-lists.js';
import { uniformNumbers } from '../../../src/values/uniform-numbers.js';

const ZEROS: number[] = [];

/** The value as an object, if it gives a struct, or an array of them, by member names. */
export function structValue(value: unknown): object | undefined {
  if (typeof value === 'string') {
    if (!/^[\s[]*\{/.test(value)) return undefined;
    try {
      return JSON.parse(value) as object;
    } catch (error) {
      throw new Mistake('bad-value', `expected JSON for a struct. ${(error as Error).message}`);
    }
  }
  const first: unknown = Array.isArray(value) ? value[0] : value;
  const isStruct = first instanceof Object && !Array.isArray(first) && !isTypedArray(first);
  return isStruct ? (value as object) : undefined;
}

/** What stands at a path such as `[1].color`, or undefined. */
const memberAt = (struct: object, path: string): unknown =>
  path
    .match(/\w+/g)!
    .reduce<unknown>((value, key) => (value as Record<string, unknown> | undefined)?.[key], struct);

/** The member names used anywhere in a struct value. */
function namesIn(value: unknown, depth = 0): string[] {
  if (!(value instanceof Object) || isTypedArray(value) || depth > 8) return [];
  const inner = Object.values(value).flatMap((member) => namesIn(member, depth + 1));
  return Array.isArray(value) ? inner : [...Object.keys(value), ...inner];
}

export function memberNumbers(
  value: unknown,
  shape: UniformShape,
  path: string,
): ArrayLike<number> {
  const struct = structValue(value);
  if (!struct)
    throw new Mistake(
      'bad-value',
      `the shader declares a struct. Name a member, as in name="…${path}", or give JSON.`,
    );
  const member = memberAt(struct, path);
  return member === undefined ? ZEROS : uniformNumbers(member, shape);
}

export function memberNames(value: unknown, linked?: Linked): string[] {
  const names = [...new Set(namesIn(structValue(value)))];
  const unknown = linked && names.find((name) => !linked.mentions(name));
  if (unknown === undefined) return names;
  const members = [...linked!.names].map((name) => name.split('.').at(-1)!);
  throw new Mistake(
    'unknown-name',
    `the struct has no member ${quote(unknown)}.${suggest(unknown, members)}`,
  );
}
