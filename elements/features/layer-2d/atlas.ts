import { type Env, type SceneNode, Service } from '../../../src/index.js';

/** The pictures of a texture named `atlas`. */
export interface Atlas {
  readonly pictures: number;
  /** The GLSL of `atlasPlace` and of `atlasColor`. */
  readonly glsl: Record<string, string>;
  /** Adds what that GLSL reads. */
  bindIn(env: Env): Env;
}

export const ATLAS = new Service<(env: Env, user: SceneNode) => Atlas>('atlas', 'an atlas needs');

/** The atlas in scope, if there is one. Only then does a page need the code for pictures. */
export const atlasIn = (env: Env, user: SceneNode): Atlas | undefined =>
  env.link('texture', 'atlas') && ATLAS.need(user)(env, user);

/** Marks for where a shader declares `se_place` and `se_picture`, which `withAtlasGlsl` fills in. */
export const atlasPlace = 'SE_ATLAS_PLACE';
export const atlasColor = 'SE_ATLAS_COLOR';

export const withAtlasGlsl = (shader: string, atlas?: Atlas): string =>
  atlas ? shader.replace(/SE_ATLAS_\w+/g, (mark) => atlas.glsl[mark]) : shader;
