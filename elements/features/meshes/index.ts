import { register, type TagNameMap } from '../../../src/index.js';
import { meshGeometry } from './mesh-geometry.js';

const tags = [meshGeometry] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
