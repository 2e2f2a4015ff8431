import { Mistake } from '../../src/diagnostics/mistake.js';
import type { Compiler } from '../../src/graph/compiler.js';
import type { Op } from '../../src/graph/op.js';
import type { SceneNode } from '../../src/graph/scene-node.js';
import { lookUp, useCycle } from '../../src/graph/use.js';
import { LIMITS } from '../../src/values/limits.js';
import { oneOf } from '../../src/values/value-types.js';
import { defineTag } from '../define-tag.js';
import { use } from '../shared-attributes.js';

/** How many tags a group stands for once its replays are written out. It is known before any is compiled. */
function expandedSize(node: SceneNode, path: SceneNode[], sizes: Map<SceneNode, number>): number {
  if (sizes.has(node)) return sizes.get(node)!;
  if (path.includes(node)) throw useCycle(path[0], [...path, node]);
  if (path.length > LIMITS.nesting)
    throw new Mistake('limit', `tags and replayed groups may nest ${LIMITS.nesting} deep.`);
  path.push(node);
  const used =
    node.is(drawGroup) && node.values.use ? node.scene!.ids.find(node.values.use) : undefined;
  let size = used?.is(drawGroup) ? expandedSize(used, path, sizes) : 1;
  for (const child of node.children) if (!child.off) size += expandedSize(child, path, sizes);
  path.pop();
  sizes.set(node, size);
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
export const sorting: {
  sortChildren?(node: SceneNode, compiler: Compiler, nearestFirst: boolean): Op[];
} = {};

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
    if (!sorting.sortChildren)
      throw new Mistake('unsupported', 'sort needs the full script; this page loads the core.');
    return sorting.sortChildren(node, compiler, sort === 'front-to-back');
  },
  body(node): readonly SceneNode[] {
    if (!node.values.use) return node.children;
    lookUp(node, node.values.use, ['draw-group']);
    const size = expandedSize(node, [], new Map());
    if (size > LIMITS.replayedTags)
      throw new Mistake(
        'limit',
        `it stands for ${size} tags; a replay may stand for ${LIMITS.replayedTags}. Use <instanced-draw>.`,
      );
    return bodyOf(node, node);
  },
});
