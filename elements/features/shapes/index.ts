import { register } from '../../../src/extensions/registry.js';
import type { TagNameMap } from '../../../src/scene/define-tag.js';
import { sdfPrimitives, sdfShape } from './sdf-shape.js';

const tags = [sdfShape, ...sdfPrimitives] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
