import { register, type TagNameMap } from '../../../src/index.js';
import { dragHandle } from './drag-handle.js';

const tags = [dragHandle] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
