// The uniforms, such as `u_model`, through which authors' shaders follow transforms and cameras.
import { register } from '../../../src/index.js';
import { matrixUniforms } from './matrix-uniforms.js';

export { viewProjectionValue } from './matrix-uniforms.js';
export { type Unpacking, UNPACKING } from './unpacking.js';

register({ uniforms: matrixUniforms });
