import { register } from '../../../src/extensions/registry.js';
import type { TagNameMap } from '../../../src/scene/define-tag.js';
import { camera2d, camera3d } from './cameras.js';

export { inViewport, type ShownIn } from './viewport-place.js';

const tags = [camera2d, camera3d] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
