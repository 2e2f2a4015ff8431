import { register, type TagNameMap } from '../../../src/index.js';
// Most of what stands under it has a shader of its own, which reads these.
import '../matrices/index.js';
import { camera3d } from './camera-3d.js';

const tags = [camera3d] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
