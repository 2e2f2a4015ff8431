import { register, type TagNameMap } from '../../../src/index.js';
import '../matrices/index.js';
import { modelTransform } from './model-transform.js';

export { modelTransform, TRANSFORM_LISTENER } from './model-transform.js';
export { compose, keepsFlat, type TransformValues } from './transform.js';

const tags = [modelTransform] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
