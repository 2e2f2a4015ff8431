import { isLoadable } from '../extensions/parts.js';
import { registry, Service } from '../extensions/registry.js';
import { closingBracket } from '../values/numbers.js';
import type { SceneNode } from './scene-node.js';
import type { Attribute } from './tag.js';

/** Where a call of a value function stands. */
export interface Call {
  /** None if a tag is expanding text by itself. */
  attribute?: Attribute;
  /** All of the attribute's text, and where the call starts in it. */
  text: string;
  start: number;
  /** The text is this call alone, so the result need not be text, and keeps its type. */
  isWhole: boolean;
}

/**
 * Gives what stands for `name(argument)` in one of a node's attributes. When its answer changes, it
 * calls `node.rereadCalls()`. It may throw a `Mistake`, or `ABSENT`.
 */
export type ValueFunction = (argument: string, node: SceneNode, call: Call) => unknown;

/** Reads `input(id)` where the id is that of a tag which stands for a value. */
export const NAMED_VALUES = new Service<ValueFunction>('values', 'named values need');

const CALLS = /(?<![\w/-])([a-z][\w-]*)\(/g;

const isKnown = (name: string): boolean =>
  registry.valueFunctions.has(name) || isLoadable(registry.valueFunctions.keyOf(name));

const opensKnown = (opening: string): boolean => isKnown(opening.slice(0, -1));

/** Whether a value is text that calls a value function. */
export const hasCalls = (raw: unknown): raw is string =>
  typeof raw === 'string' && raw.includes('(') && !!raw.match(CALLS)?.some(opensKnown);

/** Replaces each call by its result, which is never read for calls itself. `outer` is a call that the text is in. */
export function expandCalls(
  text: string,
  node: SceneNode,
  attribute?: Attribute,
  outer?: Call,
): unknown {
  let expanded = '';
  let done = 0;
  const failures: unknown[] = [];
  for (const { 0: opening, 1: name, index } of text.matchAll(CALLS)) {
    if (index < done || !isKnown(name)) continue;
    const start = index + opening.length;
    const end = closingBracket(text, start - 1, true);
    if (end === undefined) break;
    try {
      const evaluate = registry.valueFunctions.find(name, node)!;
      const before = text.slice(done, index);
      const isWhole = !outer && !done && !before.trim() && !text.slice(end + 1).trim();
      const call = {
        attribute,
        text: outer?.text ?? text,
        start: (outer?.start ?? 0) + index,
        isWhole,
      };
      const result = evaluate(text.slice(start, end).trim(), node, call);
      if (isWhole) return result;
      expanded += before + String(result);
    } catch (thrown) {
      // The later calls must still be made, to follow what they read.
      failures.push(thrown);
    }
    done = end + 1;
  }
  if (failures.length) throw failures[0];
  return expanded + text.slice(done);
}

/** Asks for the parts that hold the functions which this text calls. */
export function prefetchCalls(text: string): void {
  for (const [, name] of text.matchAll(CALLS)) registry.valueFunctions.prefetch(name);
}
