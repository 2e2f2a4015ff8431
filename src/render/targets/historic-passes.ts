import type { Pass } from '../pass.js';

/** The passes that cannot run once more without adding to some history: its own, and those that feed it. */
export function historicPasses(passes: readonly Pass[]): Set<Pass> {
  const historic = new Set(passes.filter((pass) => pass.keepsHistory || pass.feedback.size));
  for (const { list, timing, allInputs, allOutputs } of historic) {
    for (const inner of list.dependencies.passes) historic.add(inner);
    for (const other of passes)
      for (const image of other.allOutputs)
        if (allOutputs.has(image) || (!timing.loop && allInputs.has(image.store)))
          historic.add(other);
  }
  return historic;
}
