// What sprites and grids need to show the pictures of a texture named `atlas`.
import { register } from '../../../src/index.js';
import { ATLAS } from '../layer-2d/index.js';
import { readAtlas } from './atlas.js';

register({ services: [ATLAS.providedBy(readAtlas)] });
