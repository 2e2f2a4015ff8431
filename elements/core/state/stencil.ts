import { patchable } from '../../../src/scene/shared-attributes.js';
import { comparison } from '../../../src/values/comparison.js';
import { oneOf, whole } from '../../../src/values/value-types.js';
import { checkStencilFaces } from './checks.js';
import { defineState } from './define-state.js';
import { face as faceType } from './gl-enums.js';

const face = { type: faceType, default: 'front-and-back', doc: 'Which triangles it is for.' };
const bits = whole(0, 2 ** 32 - 1);

export const stencilFunc = defineState({
  name: 'stencil-func',
  traits: ['depth-stencil'],
  tests: 'stencil',
  check: checkStencilFaces,
  summary: 'Turns the stencil test on.',
  attributes: {
    ...patchable({
      func: {
        type: comparison,
        default: 'always',
        doc: 'How `reference` must compare with the stored value.',
      },
      reference: {
        type: whole(0, 255),
        default: 0,
        doc: 'The value to compare with, and that `replace` writes.',
      },
      mask: { type: bits, default: 255, doc: 'The bits that are compared.' },
    }),
    face,
  },
  perFace: true,
  call: 'stencilFuncSeparate',
  enables: 'stencil-test',
  initial: ['always', 0, 255],
  args: ({ func, reference, mask }) => [func, reference, mask & 255],
});

const operation = oneOf([
  'keep',
  'zero',
  'replace',
  'incr',
  'incr-wrap',
  'decr',
  'decr-wrap',
  'invert',
]);

export const stencilOp = defineState({
  name: 'stencil-op',
  traits: ['depth-stencil'],
  tests: 'stencil',
  check: checkStencilFaces,
  summary: 'What draws do to the stencil buffer.',
  attributes: {
    ...patchable({
      fail: { type: operation, default: 'keep', doc: 'Where the stencil test fails.' },
      depthFail: {
        type: operation,
        default: 'keep',
        doc: 'Where it passes and the depth test fails.',
      },
      pass: { type: operation, default: 'keep', doc: 'Where both pass.' },
    }),
    face,
  },
  perFace: true,
  call: 'stencilOpSeparate',
  enables: 'stencil-test',
  initial: ['keep', 'keep', 'keep'],
  args: ({ fail, depthFail, pass }) => [fail, depthFail, pass],
});

export const stencilMask = defineState({
  name: 'stencil-mask',
  traits: ['target', 'clear', 'depth-stencil'],
  summary: 'Which bits of the stencil buffer draws and clears may write.',
  attributes: {
    ...patchable({ mask: { type: bits, default: 255, doc: 'The bits; `0` writes none.' } }),
    face,
  },
  perFace: true,
  call: 'stencilMaskSeparate',
  initial: [255],
  args: ({ mask }) => [mask & 255],
});
