import { Service } from '../extensions/registry.js';
import { findDeclarations, globalNames, withQualifier } from './declarations.js';
import { applyEdits, prepend } from './edit.js';
import type { Source, Stage } from './source.js';
import { wrapMain } from './wrap-main.js';

/** Declares `v_uv` if the source does not, and lets `se_opaque` set the first output's alpha to 1. */
export function completePass(body: Stage): Stage {
  const declarations = findDeclarations(body.text);
  // Outputs may differ between the arms of an #if, so the preprocessor picks the one at location 0.
  const marks = withQualifier(declarations, 'out')
    .filter(({ type, variables }) => type === 'vec4' && variables.length)
    .map(({ location = '0', variables: [{ name, isArray }], end }) => ({
      start: end,
      text: `\n#if ${location} == 0\n#undef se_first\n#define se_first ${name}${isArray ? '[0]' : ''}\n#endif\n`,
    }));
  const uv = globalNames(declarations).includes('v_uv') ? '' : ' in vec2 v_uv;';
  return wrapMain(
    prepend(applyEdits(body, marks), `uniform bool se_opaque;${uv}`),
    '',
    '#ifdef se_first\nif (se_opaque) se_first[3] = 1.0;\n#endif',
  );
}

/** Gives a `mainImage` source what Shadertoy would. `channelTypes` has the samplers that are not 2D. */
export const SHADERTOY = new Service<(body: Stage, channelTypes: Record<string, string>) => Stage>(
  'shadertoy',
  'mainImage needs',
);

export const isShadertoy = ({ text }: Source): boolean => /\bmainImage\b/.test(text);
