import { register } from '../../../src/extensions/registry.js';
import { SHADERTOY } from '../../../src/glsl/shader-pass.js';
import { completeShadertoy } from './prelude.js';
import { uniforms } from './uniforms.js';

register({ uniforms, services: [SHADERTOY.providedBy(completeShadertoy)] });
