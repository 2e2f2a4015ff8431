import type { Compiler } from '../../../src/compile/compiler.js';
import type { Op } from '../../../src/compile/op.js';
import { Mistake } from '../../../src/diagnostics/mistake.js';
import { Service } from '../../../src/extensions/registry.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { use } from '../../../src/scene/shared-attributes.js';
import { lookUp, useCycle } from '../../../src/scene/use.js';
import { LIMITS } from '../../../src/values/limits.js';
import { oneOf } from '../../../src/values/value-types.js';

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
  const used = lookUp(group, use, ['draw-group'], user);
  used.check();
  return [...group.children, ...bodyOf(used, user)];
}

/** Sorting needs transforms and cameras, so it comes with those. */
export const SORT_CHILDREN = new Service<
  (node: SceneNode, compiler: Compiler, nearestFirst: boolean) => Op[]
>('sort-children', 'sort needs');

export const drawGroup = defineTag({
  name: 'draw-group',
  summary:
    'A scope for settings. With `use`, it replays another group, hidden or not, under the present settings and its own children.',
  kind: 'scope',
  attributes: {
    use,
    sort: {
      type: oneOf(['none', 'front-to-back', 'back-to-front']),
      default: 'none' as const,
      doc: "Draws its children in the order of their transforms' depth from the camera.",
    },
  },
  wrap(ops, node, _, compiler): Op[] {
    const { sort } = node.values;
    if (sort === 'none') return ops;
    return SORT_CHILDREN.need(node)(node, compiler, sort === 'front-to-back');
  },
  body(node, compiler): readonly SceneNode[] {
    const { budget } = compiler.scene;
    if (!node.values.use) {
      budget.release(node);
      return node.children;
    }
    lookUp(node, node.values.use, ['draw-group']);
    // A replay inside a replay is counted with the outer one.
    if (!compiler.isReplaying) {
      const cost = { tags: expandedSize(node, []), characters: 0, whileOn: true };
      const refusal = budget.claim(node, cost);
      if (refusal) throw refusal;
    }
    return bodyOf(node, node);
  },
});
