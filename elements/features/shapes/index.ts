import { register, type TagNameMap } from '../../../src/index.js';
import { sdfPrimitives, sdfShape } from './sdf-shape.js';

const tags = [sdfShape, ...sdfPrimitives] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
