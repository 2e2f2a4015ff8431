import {
  DataTexture,
  type Env,
  sampleUniforms,
  type SamplingOptions,
  type SceneNode,
  type Texture,
  type TextureFacts,
  type TextureSetting,
  withTexture,
} from '../../../src/index.js';
import { type Atlas, atlasColor, atlasPlace, withUniforms } from '../layer-2d/index.js';
import { colorGlsl, placeGlsl } from './atlas.glsl.js';

const WHOLE = [0, 0, 1, 1];
const placesIn = ({ contents }: Texture): number[] => contents.rectangles ?? WHOLE;

/** Adds what the GLSL of atlas.glsl.ts reads. A uniform array could not hold a large sheet. */
function withAtlas(env: Env, node: SceneNode, original: Texture): Env {
  const atlas = original.shown?.(true) ?? original;
  const setting = env.find<TextureSetting>('texture', 'atlas')!;
  const overrides = [env.find<SamplingOptions>('sampler', 'atlas') ?? {}, ...setting.overrides];
  env = withTexture(env, 'se_atlas', atlas, setting.node, overrides);
  let uploaded: TextureFacts | undefined;
  const places = new DataTexture(node, 'rgba32f', (frame, self) => {
    if (uploaded !== atlas.contents) self.setRow(frame, placesIn(atlas));
    uploaded = atlas.contents;
  });
  node.scene!.renderer!.own(places);
  return withUniforms(places.bindIn(env, 'se_rectangles'), node, [atlas.owner], {
    se_pictures: (out) => (out[0] = placesIn(atlas).length / 4),
    ...sampleUniforms(atlas, overrides, () => placesIn(atlas).length > 4),
    se_atlasAspect: (out, frame) => {
      const { width, height } = atlas.current(frame).shape;
      out[0] = width / height;
    },
  });
}

export function readAtlas(env: Env, user: SceneNode): Atlas {
  const { store } = env.find<TextureSetting>('texture', 'atlas')!;
  return {
    pictures: placesIn(store).length / 4,
    glsl: { [atlasPlace]: placeGlsl, [atlasColor]: colorGlsl },
    bindIn: (within) => withAtlas(within, user, store),
  };
}
