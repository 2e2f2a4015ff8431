// The uniforms, such as `u_model`, through which authors' shaders follow transforms and cameras.
import { register } from '../../../src/index.js';
import { matrixUniforms } from './matrix-uniforms.js';

export { viewProjectionValue } from './matrix-uniforms.js';

register({ uniforms: matrixUniforms });
