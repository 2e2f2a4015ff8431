import { type Env, type Link, linksOf, valueOf } from '../../compile/env.js';
import type { Mistake } from '../../diagnostics/mistake.js';
import type { Device } from '../../gl/device.js';
import { BLEND_FUNC, type StateTrait, type StateValue, VIEWPORT } from '../../gl/fixed-state.js';
import { GL } from '../../values/gl-constants.js';
import type { Surface } from '../frame.js';

const WHOLE_VIEWPORT: StateValue = {
  kind: VIEWPORT,
  args: [0, 0, 0, 0],
  fit(width, height) {
    this.args[2] = width;
    this.args[3] = height;
  },
};
/** The canvas holds premultiplied colour, and shaders write straight, whether they blend or not. */
const PREMULTIPLY: StateValue = {
  kind: BLEND_FUNC,
  args: [GL.SRC_ALPHA, GL.ZERO, GL.ONE, GL.ZERO],
};

/** What a state tag puts in scope. */
export interface StateSetting extends StateValue {
  /** A warning for a surface on which it can have no effect. `states` are all those of the draw. */
  warningOn?(surface: Surface, states: readonly StateValue[]): Mistake | undefined;
}

function hasTrait({ value, stateKind }: Link, trait: StateTrait): boolean {
  return !!(stateKind ?? (value as StateValue).kind).traits?.includes(trait);
}

/** The fixed-function state in scope, oldest first: all of it, or what has one trait. */
export const statesIn = (env: Env, trait?: StateTrait): StateSetting[] =>
  linksOf(env.state as Link<StateSetting> | undefined)
    .filter((link) => !trait || hasTrait(link, trait))
    .map(valueOf)
    .reverse();

/** The same scope without the fixed-function state that has this trait. */
export const withoutStates = (env: Env, trait: StateTrait): Env =>
  env.without('state', (_, link) => hasTrait(link, trait));

/** The state among these that turns a GL capability on, if any does. */
export const enables = (
  states: readonly StateValue[],
  capability: number,
): StateValue | undefined => states.find(({ kind }) => kind.capability === capability);

/** The fixed-function state of a draw, checked against the surface that it lands on. */
export function pipelineOf(
  env: Env,
  surface: Surface,
  isPremultiplied: boolean,
  device: Device,
  warnings: Mistake[],
): StateValue[] {
  const states = statesIn(env);
  if (!states.some(({ kind }) => kind === VIEWPORT)) states.unshift(WHOLE_VIEWPORT);

  for (const state of states) {
    const warning = state.warningOn?.(surface, states);
    if (warning) warnings.push(warning);
  }

  if (enables(states, GL.BLEND)) {
    if (surface.colors.some(({ name }) => name.endsWith('32f'))) {
      device.require('EXT_float_blend', 'Blending into 32-bit floats', 'Use a 16f format.');
    }
  } else if (
    surface.isCanvas &&
    surface.colors[0].channels === 4 &&
    !isPremultiplied &&
    !enables(states, GL.SAMPLE_ALPHA_TO_COVERAGE)
  )
    states.push(PREMULTIPLY);
  return states;
}
