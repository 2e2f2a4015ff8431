import { type Env, type Link, linksOf, valueOf } from '../../compile/env.js';
import { Mistake, warning } from '../../diagnostics/mistake.js';
import type { Device } from '../../gl/device.js';
import { BLEND_FUNC, type StateKind, type StateValue, VIEWPORT } from '../../gl/fixed-state.js';
import type { View } from '../../scene/inputs.js';
import { GL } from '../../values/gl-constants.js';
import { type Area, fitArea } from '../area.js';
import type { Surface } from '../frame.js';

/**
 * Without a size, it reaches from `x` and `y` as far as the target is large. With `view`, its numbers
 * count CSS pixels.
 */
export function rectangleState(kind: StateKind, area: Area, view?: View): StateValue {
  const args = [0, 0, 0, 0];
  const pixels = { x: 0, y: 0, width: 0, height: 0 };
  return {
    kind,
    args,
    fit(width, height) {
      fitArea(pixels, area, width, height, view, true);
      args[0] = pixels.x;
      args[1] = pixels.y;
      args[2] = pixels.width;
      args[3] = pixels.height;
    },
  };
}

const WHOLE_VIEWPORT = rectangleState(VIEWPORT, {});
/** The canvas holds premultiplied colour, and shaders write straight, whether they blend or not. */
const PREMULTIPLY: StateValue = {
  kind: BLEND_FUNC,
  args: [GL.SRC_ALPHA, GL.ZERO, GL.ONE, GL.ZERO],
};

export const statesIn = (env: Env, wanted: (key: string) => boolean = () => true): StateValue[] =>
  linksOf(env.state as Link<StateValue> | undefined)
    .filter(({ name }) => wanted(name))
    .map(valueOf)
    .reverse();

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

  for (const [capability, has, what] of [
    [GL.DEPTH_TEST, surface.depth, 'depth'],
    [GL.STENCIL_TEST, surface.stencil, 'stencil'],
  ] as const) {
    const test = enables(states, capability);
    if (!test || has) continue;
    const remedy = surface.isCanvas
      ? `Remove ${what}="false" from the canvas.`
      : `Add a <depth-target> with ${what} to the <render-targets>.`;
    warnings.push(
      warning(
        'draws-nothing',
        `the target has no ${what} buffer, so this test always passes. ${remedy}`,
        test.cause,
      ),
    );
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

/** WebGL, unlike OpenGL, wants one stencil reference and one pair of masks for both faces. */
export function checkStencilFaces(states: readonly StateValue[]): void {
  for (let i = 0; i < states.length; i++) {
    const { kind, args, cause } = states[i];
    const from =
      kind.call === 'stencilFuncSeparate' ? 2 : kind.call === 'stencilMaskSeparate' ? 1 : 0;
    if (!from) continue;
    let other: readonly number[] = kind.initial;
    for (let j = 0; j < states.length; j++)
      if (j !== i && states[j].kind.call === kind.call) other = states[j].args;
    for (let j = from; j < args.length; j++) {
      if ((args[j] & 255) === (other[j] & 255)) continue;
      const message = `WebGL needs the same stencil reference and masks for front and back faces, found ${args[j]} and ${other[j] & 255}.`;
      throw new Mistake('state-conflict', message, { culprit: cause });
    }
  }
}
