import {
  blendIn,
  type Changeable,
  computedSource,
  type Env,
  expectsPremultiplied,
  type Fill,
  GL,
  libraryProgram,
  PROGRAM,
  type SceneNode,
  type StateValue,
  withDefaultBlend,
} from '../../../src/index.js';

/**
 * Shapes lie over what is there, unless the author blends otherwise, and have no back to cull.
 * `isPremultiplied` is the kind of colour that their shader makes most cheaply.
 */
export const withShapeState = (env: Env, isPremultiplied = false): Env =>
  withDefaultBlend(
    env.without('state', (name) => name === 'cull-face'),
    isPremultiplied ? GL.ONE : GL.SRC_ALPHA,
  );

/** Under a depth test, the same scope with depth left as it is. */
export function withoutDepthWrites(env: Env): Env {
  const mask = env.find<StateValue>('state', 'depth-func')?.kind.readOnly;
  return mask && !env.link('state', mask.kind.key) ? env.with('state', mask.kind.key, mask) : env;
}

/** Defines `SE_PREMULTIPLIES` if the blending that `withShapeState` has left in scope expects that. */
export const blendSwitch = (env: Env): string =>
  defines({ PREMULTIPLIES: expectsPremultiplied(blendIn(env)!) });

/** Puts uniforms in scope that are worked out in the frame. A pass runs again when one of `reads` changes. */
export function withUniforms(
  env: Env,
  node: SceneNode,
  reads: Changeable[],
  fills: Record<string, Fill>,
): Env {
  for (const name in fills)
    env = env.with('uniform', name, computedSource(node, fills[name], reads));
  return env;
}

/** A `#define` for each switch that is on. */
export const defines = (switches: Record<string, unknown>): string =>
  Object.keys(switches)
    .map((name) => (switches[name] ? `#define SE_${name}\n` : ''))
    .join('');

/** Puts the library's shaders in scope. */
export const withProgram = (
  env: Env,
  node: SceneNode,
  vertex: string,
  fragment: string,
  switches: string,
): Env => env.set(PROGRAM, libraryProgram(node, fragment, vertex, switches));
