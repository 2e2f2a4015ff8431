import { register } from '../../../src/extensions/registry.js';
import { blankUnits } from '../../../src/render/draws/sampler-unit.js';
import type { TagNameMap } from '../../../src/scene/define-tag.js';
import { blankUnit } from './blank-textures.js';
import { drawTexture } from './draw-texture.js';
import { texture2d, texture3d, textureArray, textureCube, textureSampler } from './textures.js';

export { compressedContents } from './compressed-contents.js';
export { compressedFormatFromVulkan } from './compressed-formats.js';
export { parseFormat, textureFormat } from './format-attribute.js';
export { sourceRectangle, sourceRectangleOf } from './draw-texture.js';
export { contentAttributes, plainFilter, samplingAttributes } from './texture-attributes.js';
export { TextureResource } from './texture-resource.js';
export { FLAT_TEXTURE_TAGS, texture2d, TEXTURE_TAGS, textureNamed } from './textures.js';

const tags = [
  texture2d,
  texture3d,
  textureArray,
  textureCube,
  textureSampler,
  drawTexture,
] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags, services: [blankUnits.providedBy(blankUnit)] });
