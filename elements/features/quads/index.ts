import { register } from '../../../src/index.js';
import { TRANSFORM_LISTENER } from '../transforms/index.js';
import { bakedTransformChanged } from './quad-item.js';

export { type Placement, placementOf } from './baked-transforms.js';
export { numberAt, quadAttributes } from './quad-attributes.js';
export { quadCommand } from './quad-draw.js';
export { QuadItem } from './quad-item.js';
export { placed, type QuadKind, type QuadStyle, QuadTable } from './quad-table.js';

register({ services: [TRANSFORM_LISTENER.providedBy(bakedTransformChanged)] });
