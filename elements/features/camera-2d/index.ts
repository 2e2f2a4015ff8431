import { register, type TagNameMap } from '../../../src/index.js';
import { camera2d } from './camera-2d.js';

const tags = [camera2d] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
