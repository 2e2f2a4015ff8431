// Keeps the pixels of heavy path layers, which only makes them faster.
import { register } from '../../../src/index.js';
import { LAYER_CACHE } from '../paths/index.js';
import { PixelCache } from './pixel-cache.js';

register({ services: [LAYER_CACHE.providedBy((layer) => new PixelCache(layer))] });
