import { readData } from '../../src/graph/data/read-data.js';
import { dataFiles } from '../../src/graph/resources/buffer-contents.js';

dataFiles.read = readData;
