// `shader-elements/extend`: what a tag of your own is made with.
import './base.js';

export * from '../src/index.js';
