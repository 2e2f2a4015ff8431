import type { TextureSetting } from '../draws/texture-units.js';
import type { Env } from '../env.js';
import type { TextureContents } from '../resources/texture-contents.js';
import type { TextureStore } from '../resources/texture-store.js';
import type { SceneNode } from '../scene-node.js';
import { DataTexture } from './data-texture.js';
import { withUniforms } from './shape-program.js';

const WHOLE = [0, 0, 1, 1];
const placesIn = ({ contents }: TextureStore): number[] => contents.rectangles ?? WHOLE;

export const atlasIn = (env: Env): TextureStore | undefined =>
  env.find<TextureSetting>('texture', 'atlas')?.store;

export const pictureCount = (atlas: TextureStore): number => placesIn(atlas).length / 4;

/** Adds what the GLSL of atlas.glsl.ts reads. A uniform array could not hold a large sheet. */
export function withAtlas(env: Env, node: SceneNode, atlas: TextureStore): Env {
  let uploaded: TextureContents | undefined;
  const places = new DataTexture(node, 'rgba32f', (frame, self) => {
    if (uploaded !== atlas.contents) self.setRow(frame, placesIn(atlas));
    uploaded = atlas.contents;
  });
  node.scene!.compilation!.own(places);
  return withUniforms(places.bindIn(env, 'se_rectangles'), node, [atlas.node], {
    se_pictures: (out) => (out[0] = pictureCount(atlas)),
    se_divides: (out) => (out[0] = +(atlas.isTarget || !!atlas.node.values.premultiply)),
    se_atlasAspect: (out, frame) => {
      const { width, height } = atlas.current(frame).shape;
      out[0] = width / height;
    },
  });
}
