import { register, type TagNameMap } from '../../../src/index.js';
import { ROWS, TABLES } from '../../core/buffers/index.js';
import { PROGRESS_BAR } from '../../core/data-files/index.js';
import { dataScale } from './data-scale.js';
import { binaryLoader, tableLoader } from './loaders.js';
import { showProgress } from './progress-bar.js';
import { readRows } from './rows.js';

const tags = [dataScale] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({
  tags,
  loaders: {
    csv: tableLoader('csv'),
    tsv: tableLoader('tsv'),
    json: tableLoader('json'),
    bin: binaryLoader,
    binary: binaryLoader,
  },
  services: [
    ROWS.providedBy(readRows),
    TABLES.providedBy(tableLoader()),
    PROGRESS_BAR.providedBy(showProgress),
  ],
});
