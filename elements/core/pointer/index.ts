import { register } from '../../../src/extensions/registry.js';
import { trackPointer } from './pointer-tracking.js';
import { pointerUniforms } from './pointer-uniforms.js';

export { followPointer } from './followers.js';

register({ controllers: { pointer: trackPointer }, uniforms: pointerUniforms });
