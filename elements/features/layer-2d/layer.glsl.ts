/**
 * For a vertex shader, with the uniforms of a `LocalView`. Points count from `se_origin`: its floats
 * and theirs cancel before the remainders are added, so nothing shakes far from 0.
 */
export const viewGlsl = `
uniform mat4 se_toClip;
uniform mat2x3 se_origin;
uniform vec2 se_half;
vec4 se_project(vec3 point, vec3 remainder) {
  return se_toClip * vec4((point - se_origin[0]) + (remainder - se_origin[1]), 1);
}`;

/** For a fragment shader, after `blendSwitch`: a straight colour as the blending in scope expects it. */
export const blendGlsl = `
vec4 se_blendable(vec4 straight) {
#ifdef SE_PREMULTIPLIES
  straight.rgb *= straight.a;
#endif
  return straight;
}`;
