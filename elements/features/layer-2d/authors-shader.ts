import { type Env, type SceneNode, Service, type Shader } from '../../../src/index.js';

/** What a shape puts round an author's fragment shader. */
export interface ShaderFrame {
  vertex: string;
  /** Declares the inputs, `void se_begin()`, and `vec4 se_end(vec4)` for the author's colour. */
  parts: string;
  /** The author may declare these or not; the library's own declarations hold. */
  given: RegExp;
}

type WithProgram = (env: Env, node: SceneNode, author: Shader, frame: ShaderFrame) => Env;

export const AUTHORS_PROGRAM = new Service<WithProgram>(
  'layer-shaders',
  'its <fragment-shader> needs',
);

/** Puts a shape's program in scope, with the author's fragment shader. */
export const withAuthorsProgram: WithProgram = (env, node, author, frame) =>
  AUTHORS_PROGRAM.need(node)(env, node, author, frame);
