import { findDeclarations, globalNames, withQualifier } from '../../../src/glsl/declarations.js';
import { append, prepend } from '../../../src/glsl/edit.js';
import { standIn } from '../../../src/glsl/names.js';
import { isShadertoy } from '../../../src/glsl/shader-pass.js';
import type { Stage } from '../../../src/glsl/source.js';
import { hasMain } from '../../../src/glsl/wrap-main.js';

const UNIFORM_TYPES = {
  iResolution: 'vec3',
  iTime: 'float',
  iTimeDelta: 'float',
  iFrameRate: 'float',
  iFrame: 'int',
  iMouse: 'vec4',
  iDate: 'vec4',
  iSampleRate: 'float',
  iChannelTime: 'float[4]',
  iChannelResolution: 'vec3[4]',
  iChannel0: 'sampler2D',
  iChannel1: 'sampler2D',
  iChannel2: 'sampler2D',
  iChannel3: 'sampler2D',
};

/** Gives a `mainImage` source what Shadertoy would and it lacks. Other sources are left alone. */
export function completeShadertoy(body: Stage, channelTypes: Record<string, string>): Stage {
  if (!isShadertoy(body)) return body;
  const declarations = findDeclarations(body.text);
  const own = new Set(globalNames(declarations));
  const prelude = Object.entries(UNIFORM_TYPES)
    .filter(([name]) => !own.has(name))
    .map(([name, type]) => `uniform highp ${channelTypes[name] ?? type} ${name};`);
  if (!/# *define +HW_PERFORMANCE\b/.test(body.text)) prelude.push('#define HW_PERFORMANCE 1');
  if (!hasMain(body)) {
    let [output] = globalNames(withQualifier(declarations, 'out'));
    if (!output) prelude.push(`out vec4 ${(output = standIn('fragColor'))};`);
    body = append(body, `void main() { mainImage(${output}, vec2(gl_FragCoord)); }`);
  }
  return prepend(body, prelude.join('\n'));
}
