import type { Env } from '../../compile/env.js';
import { BLEND_FUNC, type StateValue } from '../../gl/fixed-state.js';
import { GL } from '../../values/gl-constants.js';

/** The blend function in scope, if there is one. */
export const blendIn = (env: Env): StateValue | undefined =>
  env.find<StateValue>('state', BLEND_FUNC.key);

/** Blends over what is there: `source` is `SRC_ALPHA` for straight colour, `ONE` for premultiplied, or `ZERO` to erase. */
export const withOver = (env: Env, source: number): Env =>
  env.with('state', BLEND_FUNC.key, {
    kind: BLEND_FUNC,
    args: [source, GL.ONE_MINUS_SRC_ALPHA, source && GL.ONE, GL.ONE_MINUS_SRC_ALPHA],
  } satisfies StateValue);

/** As `withOver`, unless the author has put a blend function in scope. */
export const withDefaultBlend = (env: Env, source: number): Env =>
  env.link('state', BLEND_FUNC.key) ? env : withOver(env, source);

/** Whether a blend needs colour that is multiplied by its alpha: all do, but those that multiply it themselves. */
export const expectsPremultiplied = ({ args: [source] }: StateValue): boolean =>
  source !== GL.SRC_ALPHA && source !== GL.SRC_ALPHA_SATURATE;
