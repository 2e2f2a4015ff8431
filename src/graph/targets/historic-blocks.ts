import type { Block } from '../block.js';

/** The blocks that cannot run once more without adding to some history: its own, and those that feed it. */
export function historicBlocks(blocks: readonly Block[]): Set<Block> {
  const historic = new Set(blocks.filter((block) => block.keepsHistory || block.feedback.size));
  for (const { list, timing, allInputs, allOutputs } of historic) {
    for (const inner of list.census.blocks) historic.add(inner);
    for (const other of blocks)
      for (const image of other.allOutputs)
        if (allOutputs.has(image) || (!timing.loop && allInputs.has(image.store)))
          historic.add(other);
  }
  return historic;
}
