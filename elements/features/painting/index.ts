// Its methods take the page's colours and fonts at once, and cannot wait for this to be fetched.
import '../../core/page-styles/index.js';
import { register } from '../../../src/extensions/registry.js';
import type { TagNameMap } from '../../../src/scene/define-tag.js';
import '../../core/history/index.js';
import { paintSurface } from './paint-surface.js';
import { pointerBuffer } from './pointer-buffer.js';

const tags = [pointerBuffer, paintSurface] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
