// Its methods take the page's colours and fonts at once, and cannot wait for this to be fetched.
import '../../core/page-styles/index.js';
import { register, type TagNameMap } from '../../../src/index.js';
import { textLabel } from './text-label.js';

const tags = [textLabel] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
