import { register, type TagNameMap } from '../../../src/index.js';
import { drawBatch } from './draw-batch.js';

const tags = [drawBatch] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
