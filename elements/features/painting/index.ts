// Its methods take the page's colours and fonts at once, and cannot wait for this to be fetched.
import '../../core/page-styles/index.js';
import { register, type TagNameMap } from '../../../src/index.js';
import '../../core/history/index.js';
import { paintSurface } from './paint-surface.js';
import { pointerBuffer } from './pointer-buffer.js';

const tags = [pointerBuffer, paintSurface] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
