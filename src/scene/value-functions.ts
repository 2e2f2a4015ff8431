import { isLoadable } from '../extensions/parts.js';
import { registry } from '../extensions/registry.js';
import { closingBracket } from '../values/numbers.js';
import type { SceneNode } from './scene-node.js';

/**
 * Gives the text that stands for `name(argument)` in one of a node's attributes. When its answer
 * changes, it calls `node.rereadCalls()`. It may throw a `Mistake`.
 */
export type ValueFunction = (argument: string, node: SceneNode) => string;

const CALLS = /(?<![\w/-])([a-z][\w-]*)\(/g;

const isKnown = (name: string): boolean =>
  registry.valueFunctions.has(name) || isLoadable(registry.valueFunctions.keyOf(name));

export function hasCalls(raw: unknown): raw is string {
  if (typeof raw !== 'string' || !raw.includes('(')) return false;
  for (const [, name] of raw.matchAll(CALLS)) if (isKnown(name)) return true;
  return false;
}

/** Replaces each call by its result, which is never read for calls itself. */
export function expandCalls(text: string, node: SceneNode): string {
  let expanded = '';
  let done = 0;
  const failures: unknown[] = [];
  for (const { 0: opening, 1: name, index } of text.matchAll(CALLS)) {
    if (index < done || !isKnown(name)) continue;
    const start = index + opening.length;
    const end = closingBracket(text, start - 1);
    if (end === undefined) break;
    try {
      const evaluate = registry.valueFunctions.find(name, node)!;
      expanded += text.slice(done, index) + evaluate(text.slice(start, end).trim(), node);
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
