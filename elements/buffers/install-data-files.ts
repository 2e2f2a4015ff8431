/** Gives buffers tables, binary files and scales, which the core script leaves out. */
import { readData, readRow } from '../../src/graph/data/read-data.js';
import { dataFiles } from '../../src/graph/resources/buffer-contents.js';
import { rescale } from './data-scale.js';
import { vertexBuffer } from './vertex-buffer.js';

dataFiles.read = readData;
dataFiles.row = readRow;
vertexBuffer.changed = (node, key) => {
  if (key === 'children' || key === 'columns') rescale(node);
};
