import { Dependencies } from '../../../src/compile/dependencies.js';
import type { OpSection } from '../../../src/compile/long-lists.js';
import type { Op } from '../../../src/compile/op.js';
import { joinDraws } from '../../../src/render/draws/join-draws.js';
import { divide } from './sections.js';

function addAll<T>(to: Set<T>, from: Set<T>): void {
  for (const each of from) to.add(each);
}

/** A loop, since one sorted group may hold more draws than a call can take as arguments. */
function pushAll<T>(to: T[], from: T[]): void {
  for (let i = 0; i < from.length; i++) to.push(from[i]);
}

/** Gathers a long list of commands into `whole`, and asks only those in new sections. */
export function gatherSections(
  ops: readonly Op[],
  whole: Dependencies,
  known: readonly OpSection[],
): OpSection[] {
  const sections = divide(ops, known, (items): OpSection => {
    const dependencies = new Dependencies(whole.tracksNodes);
    for (const op of items) op.gather(dependencies);
    return { items, dependencies, joined: joinDraws(items) };
  });
  for (const { dependencies: part } of sections) {
    addAll(whole.reads, part.reads);
    addAll(whole.inputs, part.inputs);
    addAll(whole.outputs, part.outputs);
    pushAll(whole.passes, part.passes);
    pushAll(whole.draws, part.draws);
    pushAll(whole.withUndeclared, part.withUndeclared);
    pushAll(whole.skipped, part.skipped);
    whole.usesDepthOrStencil ||= part.usesDepthOrStencil;
    whole.schedule ??= part.schedule;
  }
  return sections;
}
