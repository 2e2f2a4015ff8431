import type { Pass } from '../render/pass.js';
import type { Store, StoreImage } from '../resources/store.js';
import { Dependencies } from './dependencies.js';
import type { Op } from './op.js';

/**
 * Tree order, except that a pass moves ahead of a reader that would otherwise find nothing.
 * Passes that read each other round a cycle stay as written, and the earlier one reads the later
 * one's previous run: that store becomes part of its `feedback`.
 */
export function schedule(ops: readonly Op[], passes: Pass[]): Op[] {
  const writers = new Map<Store, Pass[]>();
  const passSet = new Set<Op>(passes);
  const isPass = (op: Op): op is Pass => passSet.has(op);
  for (const pass of passes) {
    pass.feedback.clear();
    pass.inCycle = false;
    for (const store of new Set([...pass.allOutputs].map((image) => image.store))) {
      if (!writers.get(store)?.push(pass)) writers.set(store, [pass]);
    }
  }
  const cycles = cyclesAmong(passes, (pass) =>
    [...pass.allInputs].flatMap((store) => writers.get(store) ?? []),
  );

  const order = new Set<Op>();
  const visiting = new Set<Op>();
  /** The last pass so far to write each image. */
  const written = new Map<StoreImage, Pass>();
  const dependencies = new Dependencies(false);
  let unplaced = passes.length;

  function inputsOf(op: Op): Iterable<Store> {
    if (isPass(op)) return op.allInputs;
    // Draws that share a setup report its stores only once. That will do: only the first reader matters.
    dependencies.inputs.clear();
    op.gather(dependencies);
    return [...dependencies.inputs];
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
        // This is no feedback: an earlier pass redraws the store whenever a later one has overwritten it.
        if (
          writer !== op &&
          earlier.every((pass) => pass?.destination?.surface && !pass.keepsHistory)
        )
          continue;
        if (isPass(op) && cycles.get(op) === cycle) {
          if (writer !== op && !op.inCycle) for (const member of cycle) member.inCycle = true;
          if (writer !== op || op.ownOutputs.some((image) => image.store === store))
            op.feedback.add(store);
        } else if (!earlier.every(Boolean)) {
          // The members of a cycle move together, and keep their order.
          for (const member of cycle) place(member);
        } else if (isPass(op)) op.feedback.add(store);
      }
    }
    order.add(op);
    if (!isPass(op)) return;
    unplaced--;
    for (const image of op.allOutputs) written.set(image, op);
  }

  ops.forEach(place);
  return [...order];
}

/** For each pass, the passes that it shares a cycle with, itself included, in tree order (Tarjan). */
function cyclesAmong(passes: Pass[], dependenciesOf: (pass: Pass) => Pass[]): Map<Pass, Pass[]> {
  const cycles = new Map<Pass, Pass[]>();
  const depths = new Map<Pass, number>();
  const places = new Map(passes.map((pass, index) => [pass, index]));
  const stack: Pass[] = [];

  function visit(pass: Pass): number {
    if (cycles.has(pass)) return Infinity;
    if (depths.has(pass)) return depths.get(pass)!;
    const depth = stack.push(pass) - 1;
    depths.set(pass, depth);
    const lowest = dependenciesOf(pass).reduce((low, next) => Math.min(low, visit(next)), depth);
    if (lowest === depth) {
      const cycle = stack.splice(depth).sort((a, b) => places.get(a)! - places.get(b)!);
      for (const member of cycle) cycles.set(member, cycle);
    }
    return lowest;
  }

  passes.forEach(visit);
  return cycles;
}
