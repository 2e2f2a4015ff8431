import type { Dependencies } from '../../compile/dependencies.js';
import { LONG_LISTS } from '../../compile/long-lists.js';
import type { Op } from '../../compile/op.js';
import { Draw } from './draw.js';

const SHORTEST_RUN = 8;

/**
 * The same commands, with each long span of like draws joined into one. Without `dependencies`, they
 * are only a section of a list, and those that have a `join` of their own are left for the whole.
 */
export function joinDraws(ops: readonly Op[], dependencies?: Dependencies): Op[] {
  const joined: Op[] = [];
  for (let start = 0, end = 1; start < ops.length; start = end++) {
    const first = ops[start];
    if (dependencies && first.join) {
      while (ops[end]?.joins === first.joins) end++;
      joined.push(first.join(ops.slice(start, end), dependencies));
      continue;
    }
    if (first instanceof Draw && !first.setup.capture) {
      while (ops[end] instanceof Draw && (ops[end] as Draw).setup === first.setup) end++;
    }
    const longLists = end - start >= SHORTEST_RUN && LONG_LISTS.prefetch();
    // They are drawn one by one until it comes, and joined then.
    if (longLists === undefined) first.node.lacks(false);
    if (longLists) joined.push(longLists.run(ops.slice(start, end) as Draw[]));
    else for (let i = start; i < end; i++) joined.push(ops[i]);
  }
  return joined;
}
