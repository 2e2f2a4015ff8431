import { Mistake, quote } from '../diagnostics/mistake.js';
import { closest, suggest } from '../diagnostics/suggest.js';
import type { Census } from './census.js';
import type { Draw } from './draws/draw.js';
import type { Env, Link } from './env.js';
import type { SceneNode } from './scene-node.js';

export const NAMED_KINDS = ['uniform', 'buffer', 'texture', 'sampler', 'block'] as const;

/**
 * Finds the settings whose name no shader in their reach declares, and mutes the draws that they
 * were meant for. One draw cannot tell: a name that it does not know may be there for another.
 */
export function judgeNames(censuses: readonly Census[]): Mistake[] {
  const suspects = new Map<SceneNode, { name: string; draws: Draw[] }>();
  for (const { draws } of censuses) {
    for (const draw of draws) {
      draw.strangers?.forEach(({ node, name }) => {
        if (!node!.id && !suspects.get(node!)?.draws.push(draw))
          suspects.set(node!, { name, draws: [draw] });
      });
    }
  }

  function acquit(env: Env, strangers?: readonly Link[]): void {
    if (!suspects.size) return;
    for (const kind of NAMED_KINDS) {
      for (let link = env[kind]; link; link = link.next) {
        if (link.node && suspects.has(link.node) && !strangers?.includes(link))
          suspects.delete(link.node);
      }
    }
  }
  for (const { draws, skipped } of censuses) {
    for (const draw of draws) acquit(draw.env, draw.strangers);
    for (const { env } of skipped) acquit(env);
  }

  const muted = new Set<Draw>();
  const mistakes = [...suspects].map(([node, { name, draws }]) => {
    const harmed = draws.filter(
      (draw) => draw.hasUnsetInputs || closest(name, draw.setup.linked.names),
    );
    for (const draw of harmed) muted.add(draw);
    const { names } = (harmed[0] ?? draws[0]).setup.linked;
    return unknownName(node, name, names, harmed.length > 0);
  });
  for (const { draws } of censuses)
    for (const draw of draws) if (draw.strangers) draw.mute(muted.has(draw));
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
