import { consult } from '../extensions/explainer.js';
import { Mistake, quote } from '../diagnostics/mistake.js';
import { suggest } from '../diagnostics/suggest.js';
import type { Draw } from '../render/draws/draw.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { Dependencies } from './dependencies.js';
import type { Env, Link } from './env.js';

export const NAMED_KINDS = ['uniform', 'buffer', 'texture', 'sampler', 'block'] as const;

/**
 * Finds the settings whose name no shader in their reach declares, and mutes the draws that they
 * were meant for. One draw cannot tell: a name that it does not know may be there for another.
 */
export function judgeNames(dependencySets: readonly Dependencies[], root: SceneNode): Mistake[] {
  const candidates = new Map<SceneNode, { name: string; draws: Draw[] }>();
  const suspects = dependencySets.flatMap(({ withUndeclared }) => withUndeclared);
  for (const draw of suspects) {
    for (const { node, name } of draw.undeclared!) {
      if (!node!.id && !candidates.get(node!)?.draws.push(draw))
        candidates.set(node!, { name, draws: [draw] });
    }
  }

  function dropDeclared(env: Env, undeclared?: readonly Link[]): void {
    for (const kind of NAMED_KINDS) {
      for (let link = env[kind]; link; link = link.next) {
        if (link.node && candidates.has(link.node) && !undeclared?.includes(link))
          candidates.delete(link.node);
      }
    }
  }
  for (const { draws, skipped } of dependencySets) {
    for (let i = 0; i < draws.length && candidates.size; i++)
      dropDeclared(draws[i].env, draws[i].undeclared);
    if (candidates.size) for (const { env } of skipped) dropDeclared(env);
  }

  const muted = new Set<Draw>();
  const mistakes = [...candidates].flatMap(
    ([node, { name, draws }]) =>
      consult(root, (explainer) => explainer.undeclaredName(node, name, draws, muted)) ?? [],
  );
  for (const draw of suspects) draw.mute(muted.has(draw));
  return mistakes;
}

export const unknownName = (
  culprit: SceneNode,
  name: string,
  declared: Iterable<string>,
  harmful = true,
): Mistake =>
  new Mistake(
    'unknown-name',
    `the shader declares nothing called ${quote(name)}.${suggest(name, declared)}`,
    {
      culprit,
      severity: harmful ? 'error' : 'warning',
    },
  );
