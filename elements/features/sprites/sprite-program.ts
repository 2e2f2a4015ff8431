import type { Env, SceneNode, Shader } from '../../../src/index.js';
import { type Atlas, withAtlasGlsl, withAuthorsProgram, withProgram } from '../layer-2d/index.js';
import { spriteFragment, spriteFragmentParts, spriteVertex } from './sprite.glsl.js';

const given =
  /\b(flat +)?(in +(\w+p +)?\w+ +v_(uv|color|radius|index)|uniform +(\w+p +)?sampler2D +atlas) *;/g;

export function withSpriteProgram(
  env: Env,
  node: SceneNode,
  switches: string,
  atlas?: Atlas,
  author?: Shader,
  pulledInputs = '',
): Env {
  const vertex = withAtlasGlsl(spriteVertex, atlas).replace('SE_PULLED_INPUTS', pulledInputs);
  return author
    ? withAuthorsProgram(env, node, author, {
        vertex: switches + vertex,
        parts: switches + withAtlasGlsl(spriteFragmentParts, atlas),
        given,
      })
    : withProgram(env, node, vertex, withAtlasGlsl(spriteFragment, atlas), switches);
}
