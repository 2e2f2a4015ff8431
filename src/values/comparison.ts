import { oneOf } from './value-types.js';

/** The functions that depth tests, stencil tests and shadow samplers compare with. */
export const comparison = oneOf(
  ['never', 'less', 'equal', 'lequal', 'greater', 'notequal', 'gequal', 'always'],
  {
    'less-equal': 'lequal',
    'greater-equal': 'gequal',
    'not-equal': 'notequal',
  },
);
