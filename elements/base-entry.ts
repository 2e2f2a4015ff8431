// `shader-elements/base`, which each feature's entry imports. A bundle cannot fetch more later, so
// this adds to the base what its own tags may need, and what would be missed in silence.
import './base.js';
import './core/pointer/index.js';
import './core/large-scenes/index.js';
import './core/explanations/index.js';
import './core/compound-uniforms/index.js';
import './core/namesakes/index.js';
import './core/reduced-motion/index.js';
import './core/shadertoy/index.js';
import './core/text-files/index.js';

export * from './base.js';
