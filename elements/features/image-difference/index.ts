import { register, type TagNameMap } from '../../../src/index.js';
import { imageDifference } from './image-difference.js';

const tags = [imageDifference] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
