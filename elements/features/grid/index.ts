// Its methods take the page's colours and fonts at once, and cannot wait for this to be fetched.
import '../../core/page-styles/index.js';
import { register, type TagNameMap } from '../../../src/index.js';
import { gridCell, infiniteGrid } from './infinite-grid.js';

const tags = [infiniteGrid, gridCell] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
