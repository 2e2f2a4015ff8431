import type { Mistake } from '../diagnostics/mistake.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { Env } from './env.js';
import type { Op } from './op.js';

/** What one node became under one environment. A replayed group has several for each of its nodes. */
export class CompiledNode {
  env: Env | undefined = undefined;
  compiledAt = 0;
  /** For a setting, the environment after it; for a scope, the one inside it. */
  out: Env | undefined = undefined;
  ops: Op | Op[] | undefined = undefined;
  children: CompiledNode[] | undefined = undefined;
  /** @internal What `LONG_LISTS` remembers of the same children. */
  sections: object[] | undefined = undefined;
  /** Its own mistakes, of which there are `ownMistakes`, and then those of its children. */
  mistakes: Mistake[] | undefined = undefined;
  /** @internal */
  ownMistakes = 0;

  constructor(
    readonly node: SceneNode,
    readonly owner?: CompiledNode,
  ) {}
}

/** Finds what each node became. */
export const byNode = (list: readonly CompiledNode[]): Map<SceneNode, CompiledNode> =>
  new Map(list.map((compiled) => [compiled.node, compiled]));
