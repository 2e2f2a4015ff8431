import { patchable } from '../../../src/scene/shared-attributes.js';
import { boolean, fraction, oneOf, positive } from '../../../src/values/value-types.js';
import { defineState } from './define-state.js';
import { face } from './gl-enums.js';

export const cullFace = defineState({
  name: 'cull-face',
  traits: ['geometry'],
  summary: 'Leaves out triangles that face one way.',
  attributes: patchable({ mode: { type: face, default: 'back', doc: 'Which are left out.' } }),
  call: 'cullFace',
  enables: 'cull-face',
  initial: ['back'],
  args: ({ mode }) => [mode],
});

export const frontFace = defineState({
  name: 'front-face',
  traits: ['geometry'],
  summary: 'Which way round the corners of a triangle go when it faces the viewer.',
  attributes: patchable({
    mode: {
      type: oneOf(['ccw', 'cw'], { 'counter-clockwise': 'ccw', clockwise: 'cw' }),
      default: 'ccw',
      doc: 'Counter-clockwise or clockwise.',
    },
  }),
  call: 'frontFace',
  initial: ['ccw'],
  args: ({ mode }) => [mode],
});

export const lineWidth = defineState({
  name: 'line-width',
  summary: 'The width of lines. Most devices draw only 1; `wide-lines` draws any.',
  attributes: { width: { type: positive, default: 1, cost: 'value', doc: 'In pixels.' } },
  call: 'lineWidth',
  initial: [1],
  args: ({ width }) => [width],
});

export const sampleCoverage = defineState({
  name: 'sample-coverage',
  summary: 'Draws to only a share of the samples of each multisampled pixel.',
  attributes: {
    value: { type: fraction, default: 1, cost: 'value', doc: 'The share.' },
    invert: { type: boolean, default: false, doc: 'Takes the other samples.' },
  },
  call: 'sampleCoverage',
  enables: 'sample-coverage',
  initial: [1, false],
  args: ({ value, invert }) => [value, invert],
});

export const alphaToCoverage = defineState({
  name: 'alpha-to-coverage',
  summary: "Draws to as many samples of each multisampled pixel as the shader's alpha says.",
  attributes: {},
  enables: 'sample-alpha-to-coverage',
  initial: [],
  args: () => [],
});
