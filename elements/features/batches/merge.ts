import {
  asMistake,
  type Compiler,
  Draw,
  type Op,
  registry,
  type SceneNode,
  Skipped,
  WAITING,
  warning,
} from '../../../src/index.js';
import { Batch, BatchStorage, notBatched } from './batch.js';

/** Why a command can be in no batch. */
function whyAlone(op: Op): string | undefined {
  if (!(op instanceof Draw) || op.constructor !== Draw) return 'it is not a plain draw';
  if (op.instanced || op.identify) return 'it draws many things itself';
  if (op.setup.capture) return 'transform feedback records it';
}

/** What keeps a draw from following another in a batch. */
function differenceOf(previous: Draw, draw: Draw): string | undefined {
  const { setup: a } = previous;
  const { setup: b } = draw;
  if (a === b) return undefined;
  if (a.linked !== b.linked) return 'program';
  if (a.geometry !== b.geometry) return 'vertex or index buffers';
  if (a.env.texture !== b.env.texture || a.env.sampler !== b.env.sampler) return 'textures';
  if (a.env.state !== b.env.state) return 'blending, depth or other state';
  const fillsItself = b.linked.reflection.blocks.some(({ members }) =>
    members.some(({ name }) => registry.uniforms.has(name)),
  );
  if (a.env.block !== b.env.block || (fillsItself && !previous.env.samePlace(draw.env)))
    return 'uniform blocks';
}

/** The same commands in the same order, with each span of like draws as one batch. */
export function mergeDraws(node: SceneNode, ops: readonly Op[], compiler: Compiler): Op[] {
  const previous = compiler.previousOps.filter(
    (op): op is Batch => op instanceof Batch && op.node === node,
  );
  const merged: Op[] = [];
  const reasons = new Set<string>();
  let span: Draw[] = [];
  let batches = 0;

  function explain(op: Op, reason: string): void {
    if (reasons.has(reason)) return;
    reasons.add(reason);
    compiler.report(warning('not-batched', `it splits its <draw-batch>: ${reason}.`, op.node));
  }

  function close(): void {
    const draws = span;
    span = [];
    try {
      if (draws.length > 1) {
        const storage = previous[batches++]?.storage ?? new BatchStorage(node);
        return void merged.push(new Batch(node, draws, storage, compiler));
      }
    } catch (thrown) {
      const { code, message } = asMistake(thrown);
      const reason = code.startsWith('glsl')
        ? `their shaders do not link once the uniforms that differ come from a texture: ${message}`
        : message;
      if (thrown !== WAITING) compiler.report(notBatched(reason.replace(/\.$/, ''), node));
    }
    for (const draw of draws) merged.push(draw);
  }

  for (const op of ops.flatMap((op): readonly Op[] => (op instanceof Batch ? op.draws : [op]))) {
    // A broken tag draws nothing, so it comes between nothing.
    if (op instanceof Skipped) {
      merged.push(op);
      continue;
    }
    const alone = whyAlone(op);
    if (alone) {
      explain(op, `${alone}. Move it out of the batch`);
      close();
      merged.push(op);
      continue;
    }
    const difference = span.length && differenceOf(span.at(-1)!, op as Draw);
    if (difference) {
      explain(
        op,
        `it differs from the draw before it in its ${difference}, and only uniforms, transforms and ranges may differ. Set those once, before both draws`,
      );
      close();
    }
    span.push(op as Draw);
  }
  close();
  return merged;
}
