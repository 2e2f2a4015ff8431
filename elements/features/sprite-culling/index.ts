// Draws only the sprites in view out of many still ones, which only makes them faster.
import { register } from '../../../src/index.js';
import { SPRITE_CULLING } from '../sprites/index.js';
import { VisibleList } from './visible-list.js';

register({ services: [SPRITE_CULLING.providedBy((list) => new VisibleList(list))] });
