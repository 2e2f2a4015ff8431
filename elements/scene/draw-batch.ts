import { BatchStorage } from '../../src/graph/batches/batch.js';
import { mergeDraws } from '../../src/graph/batches/merge.js';
import { ObjectTable } from '../../src/graph/batches/object-table.js';
import { SceneNode } from '../../src/graph/scene-node.js';
import { indexBuffer } from '../buffers/index-buffer.js';
import { vertexBuffer } from '../buffers/vertex-buffer.js';
import { defineTag } from '../define-tag.js';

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
