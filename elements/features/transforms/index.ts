import { register } from '../../../src/extensions/registry.js';
import type { TagNameMap } from '../../../src/scene/define-tag.js';
import '../matrices/index.js';
import { modelTransform } from './model-transform.js';

export { modelTransform, TRANSFORM_LISTENER } from './model-transform.js';
export { compose, keepsFlat, type TransformValues } from './transform.js';

const tags = [modelTransform] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
