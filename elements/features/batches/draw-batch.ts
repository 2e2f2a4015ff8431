import { defineTag } from '../../../src/index.js';
import { mergeDraws } from './merge.js';

export const drawBatch = defineTag({
  name: 'draw-batch',
  summary:
    'Makes one GL draw, with the same picture, of neighbouring draws that differ only in uniforms, transforms and ranges.',
  kind: 'scope',
  calls: ['texSubImage2D', 'drawArrays', 'drawElements'],
  attributes: {},
  wrap: (ops, node, _, compiler) => mergeDraws(node, ops, compiler),
});
