import { register, type TagNameMap } from '../../../src/index.js';
import { pathLayer, vectorPath } from './paths.js';

export { LAYER_CACHE, type LayerCache } from './layer-cache.js';
export type { Path } from './path-layers.js';

const tags = [pathLayer, vectorPath] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
