// `shader-elements/base`, which each feature's entry imports. A bundle cannot fetch more later, so
// this adds to the base what would be missed with no error to say so.
import './base.js';
import './core/pointer/index.js';
import './core/large-scenes/index.js';

export * from './base.js';
