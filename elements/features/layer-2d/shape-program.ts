import type { Env } from '../../../src/compile/env.js';
import { BLEND_FUNC, type StateValue } from '../../../src/gl/fixed-state.js';
import { computedSource } from '../../../src/render/draws/computed-source.js';
import type { Fill } from '../../../src/render/draws/computed.js';
import { PROGRAM } from '../../../src/render/draws/draw-setup.js';
import { libraryProgram } from '../../../src/render/draws/library-program.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import type { Changeable } from '../../../src/scene/ticks.js';
import { GL } from '../../../src/values/gl-constants.js';

const OVER: StateValue = {
  kind: BLEND_FUNC,
  args: [GL.SRC_ALPHA, GL.ONE_MINUS_SRC_ALPHA, GL.ONE, GL.ONE_MINUS_SRC_ALPHA],
};

/** Shapes lie over what is there, unless the author blends otherwise, and have no back to cull. */
export function withShapeState(env: Env): Env {
  env = env.without('state', (name) => name === 'cull-face');
  return env.link('state', BLEND_FUNC.key) ? env : env.with('state', BLEND_FUNC.key, OVER);
}

/** Whether the blending in scope expects colour that is multiplied by its alpha. */
export const blendsPremultiplied = (env: Env): boolean =>
  env.find<StateValue>('state', BLEND_FUNC.key)?.args[0] === GL.ONE;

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
