import { register, type TagNameMap } from '../../../src/index.js';
import { animateValue } from './animate-value.js';

const tags = [animateValue] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
