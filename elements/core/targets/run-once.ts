import { warning } from '../../../src/diagnostics/mistake.js';
import { SURFACE } from '../../../src/render/frame.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import { passMembers, PassResource } from './pass-resource.js';

export const runOnce = defineTag({
  name: 'run-once',
  summary:
    'Runs its commands on load, after a reset and after a lost context, as for the starting state of a simulation.',
  kind: 'scope',
  drawsTo: 'nothing',
  attributes: {},
  resource: (node) => new PassResource(node),
  members: passMembers,
  wrap(ops, node, env, compiler) {
    const pass = node.resource.pass(ops, compiler, { once: true, preserve: true });
    if (env.get(SURFACE)!.isCanvas && pass.list.dependencies.draws.length) {
      compiler.report(
        warning(
          'draws-nothing',
          'the canvas starts each frame empty, so what this draws is gone by the next. Draw to a <render-targets preserve>.',
        ),
      );
    }
    return [pass];
  },
});
