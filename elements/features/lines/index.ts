import { register, type TagNameMap } from '../../../src/index.js';
import { wideLines } from './wide-lines.js';

const tags = [wideLines] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
