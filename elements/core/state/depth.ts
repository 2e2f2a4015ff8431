import type { StateKind } from '../../../src/gl/fixed-state.js';
import { patchable } from '../../../src/scene/shared-attributes.js';
import { comparison } from '../../../src/values/comparison.js';
import { boolean, fraction, number } from '../../../src/values/value-types.js';
import { defineState } from './define-state.js';

const DEPTH_MASK: StateKind = {
  key: 'depth-mask',
  call: 'depthMask',
  initial: [1],
  traits: ['geometry', 'target', 'clear', 'depth-stencil'],
};

export const depthFunc = defineState({
  name: 'depth-func',
  traits: ['geometry', 'depth-stencil'],
  tests: 'depth',
  readOnly: { kind: DEPTH_MASK, args: [0] },
  summary: 'Turns the depth test on.',
  attributes: patchable({
    func: {
      type: comparison,
      default: 'less',
      doc: 'How a new depth must compare with the stored one to be drawn.',
    },
  }),
  call: 'depthFunc',
  enables: 'depth-test',
  initial: ['less'],
  args: ({ func }) => [func],
});

export const depthMask = defineState({
  name: 'depth-mask',
  summary: 'Whether draws and clears write depth.',
  attributes: {
    write: { type: boolean, default: true, doc: '`false` tests depth without changing it.' },
  },
  kind: DEPTH_MASK,
  call: 'depthMask',
  initial: [true],
  args: ({ write }) => [write],
});

export const depthRange = defineState({
  name: 'depth-range',
  traits: ['geometry', 'depth-stencil'],
  summary: 'Where clip-space depth, from -1 to 1, lands in the depth buffer.',
  attributes: {
    near: { type: fraction, default: 0, doc: 'For -1. WebGL needs it to be at most `far`.' },
    far: { type: fraction, default: 1, doc: 'For 1.' },
  },
  call: 'depthRange',
  initial: [0, 1],
  args: ({ near, far }) => [near, far],
  refuses: ({ near, far }) =>
    near > far && `WebGL needs near to be at most far, found ${near} and ${far}.`,
});

export const polygonOffset = defineState({
  name: 'polygon-offset',
  traits: ['geometry'],
  summary: 'Moves triangles in depth, so that a decal or a shadow does not fight its surface.',
  attributes: patchable({
    factor: { type: number, default: 0, doc: "Times the triangle's slope in depth." },
    units: { type: number, default: 0, doc: 'Times the smallest step in depth.' },
  }),
  call: 'polygonOffset',
  enables: 'polygon-offset-fill',
  initial: [0, 0],
  args: ({ factor, units }) => [factor, units],
});
