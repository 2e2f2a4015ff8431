import type { Block } from './block.js';
import { Census } from './census.js';
import type { Op } from './op.js';
import type { Store, StoreImage } from './resources/store.js';

/**
 * Tree order, except that a block moves ahead of a reader that would otherwise find nothing.
 * Blocks that read each other round a cycle stay as written, and the earlier one reads the later
 * one's previous run: that store becomes part of its `feedback`.
 */
export function schedule(ops: readonly Op[], blocks: Block[]): Op[] {
  const writers = new Map<Store, Block[]>();
  const blockSet = new Set<Op>(blocks);
  const isBlock = (op: Op): op is Block => blockSet.has(op);
  for (const block of blocks) {
    block.feedback.clear();
    block.inCycle = false;
    for (const store of new Set([...block.allOutputs].map((image) => image.store))) {
      if (!writers.get(store)?.push(block)) writers.set(store, [block]);
    }
  }
  const cycles = cyclesAmong(blocks, (block) =>
    [...block.allInputs].flatMap((store) => writers.get(store) ?? []),
  );

  const order = new Set<Op>();
  const visiting = new Set<Op>();
  /** The last block so far to write each image. */
  const written = new Map<StoreImage, Block>();
  const census = new Census(false);
  let unplaced = blocks.length;

  function inputsOf(op: Op): Iterable<Store> {
    if (isBlock(op)) return op.allInputs;
    // Only the first reader of a store matters, so what is not gathered twice is not missed.
    census.inputs.clear();
    op.gather(census);
    return [...census.inputs];
  }

  function place(op: Op): void {
    if (order.has(op) || visiting.has(op)) return;
    visiting.add(op);
    for (const store of unplaced ? inputsOf(op) : []) {
      for (const writer of writers.get(store) ?? []) {
        if (order.has(writer)) continue;
        const cycle = cycles.get(writer)!;
        const earlier = [...writer.allOutputs]
          .filter((image) => image.store === store)
          .map((image) => written.get(image));
        // An earlier block draws it anew whenever it was overwritten, so nothing is fed back.
        if (
          writer !== op &&
          earlier.every((block) => block?.destination?.surface && !block.keepsHistory)
        )
          continue;
        if (isBlock(op) && cycles.get(op) === cycle) {
          if (writer !== op && !op.inCycle) for (const member of cycle) member.inCycle = true;
          if (writer !== op || op.ownOutputs.some((image) => image.store === store))
            op.feedback.add(store);
        } else if (!earlier.every(Boolean)) {
          // The members of a cycle move together, and keep their order.
          for (const member of cycle) place(member);
        } else if (isBlock(op)) op.feedback.add(store);
      }
    }
    order.add(op);
    if (!isBlock(op)) return;
    unplaced--;
    for (const image of op.allOutputs) written.set(image, op);
  }

  ops.forEach(place);
  return [...order];
}

/** For each block, the blocks that it shares a cycle with, itself included, in tree order (Tarjan). */
function cyclesAmong(
  blocks: Block[],
  dependenciesOf: (block: Block) => Block[],
): Map<Block, Block[]> {
  const cycles = new Map<Block, Block[]>();
  const depths = new Map<Block, number>();
  const places = new Map(blocks.map((block, index) => [block, index]));
  const stack: Block[] = [];

  function visit(block: Block): number {
    if (cycles.has(block)) return Infinity;
    if (depths.has(block)) return depths.get(block)!;
    const depth = stack.push(block) - 1;
    depths.set(block, depth);
    const lowest = dependenciesOf(block).reduce((low, next) => Math.min(low, visit(next)), depth);
    if (lowest === depth) {
      const cycle = stack.splice(depth).sort((a, b) => places.get(a)! - places.get(b)!);
      for (const member of cycle) cycles.set(member, cycle);
    }
    return lowest;
  }

  blocks.forEach(visit);
  return cycles;
}
