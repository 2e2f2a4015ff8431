import type { Compiler } from '../../../src/compile/compiler.js';
import type { Op } from '../../../src/compile/op.js';
import { Service } from '../../../src/extensions/registry.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { use } from '../../../src/scene/shared-attributes.js';
import { oneOf } from '../../../src/values/value-types.js';

/** Gives the nodes that a group with `use` stands for. */
export const REPLAY = new Service<(group: SceneNode, compiler: Compiler) => readonly SceneNode[]>(
  'replay',
  'use needs',
);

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
    if (node.values.use) return REPLAY.need(node)(node, compiler);
    compiler.scene.budget?.release(node);
    return node.children;
  },
});
