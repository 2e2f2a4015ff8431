import { register } from '../../../src/extensions/registry.js';
import type { TagNameMap } from '../../../src/scene/define-tag.js';
import { camera2d } from './camera-2d.js';

const tags = [camera2d] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
