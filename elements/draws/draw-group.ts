import { Mistake } from '../../src/diagnostics/mistake.js';
import type { SceneNode } from '../../src/graph/scene-node.js';
import { lookUp, useCycle } from '../../src/graph/use.js';
import { LIMITS } from '../../src/values/limits.js';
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

export const drawGroup = defineTag({
  name: 'draw-group',
  summary:
    'A scope for settings. With `use`, it replays another group, hidden or not, under the present settings and its own children.',
  kind: 'scope',
  attributes: { use },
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
