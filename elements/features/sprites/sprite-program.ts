import type { Env } from '../../../src/compile/env.js';
import type { Shader } from '../../../src/resources/program-resource.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { withAuthorsProgram, withProgram } from '../layer-2d/index.js';
import { spriteFragment, spriteFragmentParts, spriteVertex } from './sprite.glsl.js';

const given =
  /\b(flat +)?(in +(\w+p +)?\w+ +v_(uv|color|radius|index)|uniform +(\w+p +)?sampler2D +atlas) *;/g;

export function withSpriteProgram(
  env: Env,
  node: SceneNode,
  switches: string,
  author?: Shader,
): Env {
  return author
    ? withAuthorsProgram(env, node, author, {
        vertex: switches + spriteVertex,
        parts: switches + spriteFragmentParts,
        given,
      })
    : withProgram(env, node, spriteVertex, spriteFragment, switches);
}
