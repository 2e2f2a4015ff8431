import { register } from '../../../src/extensions/registry.js';
import { DATA_FILES } from '../buffers/index.js';
import { readFile } from './read-file.js';

export { type Download, PROGRESS_BAR } from './download.js';
export { fileAt, noColumns } from './read-file.js';

register({ services: [DATA_FILES.providedBy(readFile)] });
