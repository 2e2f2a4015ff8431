import { sampleWithin } from '../../../src/index.js';

/** For a vertex shader: where picture `index` is in the atlas. It is empty if there is none such. */
export const placeGlsl = `
uniform sampler2D se_rectangles;
uniform int se_pictures;
vec4 se_place(int index) {
  return index < 0 || index >= se_pictures ? vec4(0) : texelFetch(se_rectangles, ivec2(index, 0), 0);
}`;

/** For a fragment shader: the straight colour at `uv` in the picture at `place`. `atlas` is for authors. */
export const colorGlsl = `
uniform sampler2D atlas, se_atlas;
${sampleWithin}
vec4 se_picture(vec4 place, vec2 uv) {
  vec4 texel = se_sample(se_atlas, place, uv);
  if (se_isPremultiplied && texel.a > 0.0) texel.rgb /= texel.a;
  return place.z > 0.0 ? texel : vec4(0);
}`;
