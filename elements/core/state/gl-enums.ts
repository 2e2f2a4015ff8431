import { oneOf } from '../../../src/values/value-types.js';

export const comparison = oneOf(
  ['never', 'less', 'equal', 'lequal', 'greater', 'notequal', 'gequal', 'always'],
  {
    'less-equal': 'lequal',
    'greater-equal': 'gequal',
    'not-equal': 'notequal',
  },
);

export const face = oneOf(['front', 'back', 'front-and-back'], { both: 'front-and-back' });
