import { TextureStore } from '../../../src/resources/texture-store.js';
import type { Texture } from '../../../src/resources/texture.js';
import { ShownTexture } from './shown-texture.js';

/** The texture of a tag, with the contents that its attributes give. */
export class TextureResource extends TextureStore {
  shown(byCell: boolean): Texture {
    return ShownTexture.of(this, byCell);
  }
}
