import { register } from '../../../src/extensions/registry.js';
import { TABLES } from '../../core/buffers/index.js';
import type { TagNameMap } from '../../../src/scene/define-tag.js';
import { dataScale, rescale } from './data-scale.js';
import { readData, readRow } from './read-data.js';

const tags = [dataScale] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags, services: [TABLES.providedBy({ read: readData, row: readRow, rescale })] });
