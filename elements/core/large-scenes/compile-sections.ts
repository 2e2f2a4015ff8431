import { byNode, type CompiledNode } from '../../../src/compile/compiled-node.js';
import type { CompiledSiblings, Compiler } from '../../../src/compile/compiler.js';
import type { Env } from '../../../src/compile/env.js';
import { concat } from '../../../src/compile/long-lists.js';
import type { Op } from '../../../src/compile/op.js';
import type { Mistake } from '../../../src/diagnostics/mistake.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { divide, type Section } from './sections.js';

/** Neighbouring nodes, and what they became under `env`. */
class NodeSection implements Section<SceneNode> {
  /** Its nodes void this when one changes, or joins another section, as a replayed one does. */
  readonly stamp = { isCurrent: true };
  env?: Env;
  result?: CompiledSiblings;
  mistakes?: Mistake[];

  constructor(readonly items: readonly SceneNode[]) {
    for (const node of items) node.setStamp(this.stamp);
  }
}

const childrenOf = (sections: NodeSection[]) =>
  concat(sections.map(({ result }) => result!.children));

/** Compiles a long list of children again, and visits only the sections that an edit has reached. */
export function compileSections(
  compiler: Compiler,
  owner: CompiledNode,
  nodes: readonly SceneNode[],
  env: Env,
): Op[] {
  const previous = (owner.sections ?? []) as NodeSection[];
  const current = previous.filter(({ stamp }) => stamp.isCurrent);
  const sections = divide(nodes, current, (items) => new NodeSection(items));
  const reused = new Set(sections);
  const dropped = previous.filter((section) => !reused.has(section));
  const loose = byNode(previous.length ? childrenOf(dropped) : owner.children!);

  for (const section of sections) {
    if (section.env === env) section.mistakes?.forEach((mistake) => compiler.report(mistake));
    else {
      const reported = owner.mistakes?.length;
      const known = section.result ? byNode(section.result.children) : loose;
      section.result = compiler.compileSiblings(section.items, env, known);
      section.mistakes = owner.mistakes?.slice(reported);
      section.env = env;
    }
    env = section.result!.out;
  }
  owner.sections = sections;
  owner.children = childrenOf(sections);
  return concat(sections.map(({ result }) => result!.ops));
}
