/** Gives buffers tables, binary files and scales, which the core script leaves out. */
import { dataFiles } from '../../../src/resources/buffer-contents.js';
import { vertexBuffer } from '../../core/buffers/vertex-buffer.js';
import { rescale } from './data-scale.js';
import { readData, readRow } from './read-data.js';

dataFiles.read = readData;
dataFiles.row = readRow;
vertexBuffer.changed = (node, key) => {
  if (key === 'children' || key === 'columns') rescale(node);
};
