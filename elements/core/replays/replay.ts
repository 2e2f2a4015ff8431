import type { Compiler } from '../../../src/compile/compiler.js';
import { Mistake } from '../../../src/diagnostics/mistake.js';
import { budgetOf } from '../../../src/scene/budget.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { lookUp, useCycle } from '../../../src/scene/use.js';
import { LIMITS } from '../../../src/values/limits.js';
import { drawGroup } from '../draws/index.js';

/** Sizes that were worked out, and when. One holds until something inside the group changes. */
const sizes = new WeakMap<SceneNode, { size: number; at: number }>();

/** How many tags a group stands for once its replays are written out. It is known before any is compiled. */
function expandedSize(node: SceneNode, path: SceneNode[]): number {
  const scene = node.scene!;
  const known = sizes.get(node);
  if (known && known.at > node.subtreeRestructuredAt) return known.size;
  if (path.includes(node)) throw useCycle(path[0], [...path, node]);
  if (path.length > LIMITS.nesting)
    throw new Mistake('limit', `tags and replayed groups may nest ${LIMITS.nesting} deep.`);
  path.push(node);
  const isGroup = node.is(drawGroup);
  const used = isGroup && node.values.use ? scene.ids.find(node.values.use, node) : undefined;
  let size = used?.is(drawGroup) ? expandedSize(used, path) : 1;
  for (const child of node.children) if (!child.isDisabled) size += expandedSize(child, path);
  path.pop();
  if (isGroup) sizes.set(node, { size, at: scene.compiledAt });
  return size;
}

/** The children of the group that it uses, if any, after its own: those are settings for the replay. */
function bodyOf(group: SceneNode, user: SceneNode): readonly SceneNode[] {
  const { use } = group.values as { use?: string };
  if (!use) return group.children;
  const used = lookUp(group, use, [drawGroup.name], user);
  used.check();
  return [...group.children, ...bodyOf(used, user)];
}

/** The nodes that a group with `use` stands for. It throws if the scene has no room for them. */
export function replay(group: SceneNode, compiler: Compiler): readonly SceneNode[] {
  lookUp(group, (group.values as { use: string }).use, [drawGroup.name]);
  // A replay inside a replay is counted with the outer one.
  if (!compiler.isReplaying) {
    const cost = { tags: expandedSize(group, []), characters: 0, whileOn: true };
    const refusal = budgetOf(compiler.scene).claim(group, cost);
    if (refusal) throw refusal;
  }
  return bodyOf(group, group);
}
