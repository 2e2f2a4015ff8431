import { explain } from '../../../src/extensions/explainer.js';
import { Mistake } from '../../../src/diagnostics/mistake.js';
import { linkIn, PROGRAM } from '../../../src/render/draws/draw-setup.js';
import { ProgramResource, type Shaders } from '../../../src/resources/program-resource.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import { WAITING } from '../../../src/scene/derived.js';
import { drawsNothing } from '../../../src/scene/nesting.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { use } from '../../../src/scene/shared-attributes.js';
import { ownerOf } from '../../../src/scene/use.js';
import { fragmentShader, shaderOf, vertexShader } from './shaders.js';

/** Like any setting, the later of two shaders wins. */
function shadersOf(program: SceneNode): Shaders {
  const vertex = program.parts(vertexShader).at(-1);
  const fragment = program.parts(fragmentShader).at(-1);
  if (vertex) return { vertex: shaderOf(vertex), fragment: fragment && shaderOf(fragment) };
  throw explain(new Mistake('missing-value', '', { culprit: program }), 'missingVertexShader');
}

export const shaderProgram = defineTag({
  name: 'shader-program',
  summary: 'Links its two shaders, for the draws inside it.',
  kind: 'scope',
  shares: 'shaders',
  warnsIfIdle: true,
  calls: ['createProgram', 'linkProgram', 'useProgram'],
  attributes: { use },
  resource: (node) => new ProgramResource(node),
  enter(node, env, compiler) {
    try {
      const owner = ownerOf(node);
      const program = { resource: owner.resource, shaders: shadersOf(owner) };
      linkIn(env, program, node, compiler);
      return env.set(PROGRAM, program);
    } catch (thrown) {
      // Its draws wait until it has linked, so that a large scene is not compiled twice.
      if (thrown === WAITING && compiler.scene.renderer!.linking.size) throw thrown;
      return env.set(PROGRAM, compiler.failure(thrown, node));
    }
  },
  wrap(ops, node, _, compiler) {
    const idle = !ops.length && !node.id && drawsNothing(node);
    if (idle) compiler.report(idle);
    return ops;
  },
});
