import { Mistake, warning } from '../../../src/diagnostics/mistake.js';
import type { StateValue } from '../../../src/gl/fixed-state.js';
import { enables } from '../../../src/render/draws/pipeline.js';
import type { Surface } from '../../../src/render/frame.js';

/** A warning for a test whose buffer the surface lacks. Of the tags that turn one test on, the first gets it. */
export function bufferWarning(
  test: StateValue,
  buffer: 'depth' | 'stencil',
  surface: Surface,
  states: readonly StateValue[],
): Mistake | undefined {
  if (surface[buffer] || enables(states, test.kind.capability!) !== test) return undefined;
  const remedy = surface.isCanvas
    ? `Remove ${buffer}="false" from the canvas.`
    : `Add a <depth-target> with ${buffer} to the <render-targets>.`;
  return warning(
    'draws-nothing',
    `the target has no ${buffer} buffer, so this test always passes. ${remedy}`,
    test.cause,
  );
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
