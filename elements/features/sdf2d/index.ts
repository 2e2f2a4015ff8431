import { register } from '../../../src/index.js';
import { sdf2d } from './sdf2d.glsl.js';

export { sdf2d };

// The shader that includes it may have a lower default precision.
register({ glslLibraries: { sdf2d: sdf2d.replace(/\b(float|vec\d) (?=\w)/g, 'highp $&') } });
