import { register, type TagNameMap } from '../../../src/index.js';
import { pointSprites } from './point-sprites.js';

export {
  BOX,
  numberAt,
  type PointList,
  reaches,
  sampleAt,
  SAMPLES,
  shareWithin,
} from './point-list.js';
export { type Culler, LARGE_SPRITES, SPRITE_CULLING } from './services.js';

const tags = [pointSprites] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
