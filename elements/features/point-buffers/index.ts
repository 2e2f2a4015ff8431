// What the tags that draw from a buffer named `position` share. It has no tags of its own.
export { isKnown, REMAINDER, scaleOf, withPointLayouts, withRemainders } from './layouts.js';
export { missingGlsl } from './missing.glsl.js';
export { type PositionRemainders, remaindersIn, showsRounding } from './position-remainders.js';
