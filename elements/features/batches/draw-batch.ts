import { defineTag } from '../../../src/scene/define-tag.js';
import { SceneNode } from '../../../src/scene/scene-node.js';
import { indexBuffer, vertexBuffer } from '../../core/buffers/index.js';
import { BatchStorage } from './batch.js';
import { mergeDraws } from './merge.js';
import { ObjectTable } from './object-table.js';

/** The nodes stay outside the scene: a batch fills them while it draws, which must ask for no frame. */
const storageFor = (node: SceneNode) =>
  new BatchStorage(
    new ObjectTable(node),
    new SceneNode(indexBuffer, node.element).resource,
    () => new SceneNode(vertexBuffer, node.element).resource,
  );

export const drawBatch = defineTag({
  name: 'draw-batch',
  summary:
    'Makes one GL draw, with the same picture, of neighbouring draws that differ only in uniforms, transforms and ranges.',
  kind: 'scope',
  calls: ['texSubImage2D', 'drawArrays', 'drawElements'],
  attributes: {},
  wrap: (ops, node, _, compiler) => mergeDraws(node, ops, compiler, () => storageFor(node)),
});
