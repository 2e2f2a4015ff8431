import { warning } from '../../src/diagnostics/mistake.js';
import { SURFACE } from '../../src/graph/frame.js';
import { defineTag } from '../define-tag.js';
import { blockMembers, BlockResource } from './block-resource.js';

export const runOnce = defineTag({
  name: 'run-once',
  summary:
    'Runs its commands on load, after a reset and after a lost context, as for the starting state of a simulation.',
  kind: 'scope',
  attributes: {},
  resource: (node) => new BlockResource(node),
  members: blockMembers,
  wrap(ops, node, env, compiler) {
    const block = node.resource.block(ops, compiler, { once: true, preserve: true });
    if (env.get(SURFACE)!.isCanvas && block.list.census.draws.length) {
      compiler.report(
        warning(
          'draws-nothing',
          'the canvas starts each frame empty, so what this draws is gone by the next. Draw to a <render-targets preserve>.',
        ),
      );
    }
    return [block];
  },
});
