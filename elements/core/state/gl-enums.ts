import { oneOf } from '../../../src/values/value-types.js';

export const face = oneOf(['front', 'back', 'front-and-back'], { both: 'front-and-back' });
