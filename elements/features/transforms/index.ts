import { register } from '../../../src/extensions/registry.js';
import type { TagNameMap } from '../../../src/scene/define-tag.js';
import { SORT_CHILDREN } from '../../core/draws/index.js';
import { matrixUniforms } from './matrix-uniforms.js';
import { modelTransform } from './model-transform.js';
import { sortChildren } from './sorted-ops.js';

export { Camera, limited, type Size } from './camera.js';
export { viewProjectionValue } from './matrix-uniforms.js';
export { TRANSFORM_LISTENER } from './model-transform.js';
export { measureFrom, Space } from './space.js';
export {
  compose,
  IDENTITY,
  keepsFlat,
  newMatrix,
  RADIANS,
  TRANSFORM,
  type TransformValues,
  type Unpacking,
  UNPACKING,
} from './transform.js';
export { CAMERA, FLAT_DEPTH, Lens, Viewpoint } from './viewpoint.js';

const tags = [modelTransform] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags, uniforms: matrixUniforms, services: [SORT_CHILDREN.providedBy(sortChildren)] });
