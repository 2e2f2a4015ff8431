import { blendGlsl } from '../layer-2d/index.js';

const varyings = (direction: string): string => `
${direction} vec3 se_edge;
flat ${direction} float se_halfLength;
flat ${direction} vec4 v_color;
#ifdef SE_SHADED
${direction} vec2 v_position;
#else
flat ${direction} vec4 se_under;
#endif`;

/** The two inputs are the eight words of a vertex; see mesh.ts. */
export const pathVertex = `
in uvec4 se_point;
in uvec4 se_band;
uniform mat4 se_toClip;
uniform vec2 se_origin;
${varyings('out')}
int se_instance;
vec4 se_unpack(uint word) { return vec4(uvec4(word) >> uvec4(0, 8, 16, 24) & 255u) / 255.0; }
void main() {
  vec2 position = uintBitsToFloat(se_point.xy);
  se_instance = int(se_point.w);
  se_edge = uintBitsToFloat(se_band.xyz);
  se_halfLength = uintBitsToFloat(se_band.w);
  v_color = se_unpack(se_point.z);
#ifdef SE_SHADED
  v_position = position + se_origin;
#else
  se_under = se_unpack(se_halfLength < 0.0 ? se_band.y : 0u);
  if (se_halfLength < 0.0) se_edge.y = 1.0;
#endif
  gl_Position = se_toClip * vec4(position, 0, 1);
}`;

/**
 * A band seen through a pixel-wide box is a trapezoid: it fades over a pixel at each edge, and is no
 * higher than the band is wide. Derivatives measure the pixel, so this holds under any transform.
 */
export const pathFragmentParts = `${varyings('in')}${blendGlsl}
uniform float se_pixel;
float se_coverage, se_inside;
void se_begin() {
  vec2 dx = dFdx(se_edge.xy), dy = dFdy(se_edge.xy), size = vec2(se_edge.z, se_halfLength);
  float unit = se_halfLength < 0.0 ? -se_halfLength : 1.0;
  vec2 pixel = sqrt(dx * dx + dy * dy) * unit + 1e-20, at = se_edge.xy * unit;
  vec2 covered = clamp(min(0.5 + (size - abs(at)) / pixel, 2.0 * size / max(pixel, se_pixel)), 0.0, 1.0);
  se_coverage = covered.x * (se_halfLength > 0.0 ? covered.y : se_edge.y);
  se_inside = clamp(0.5 - at.x / pixel.x, 0.0, 1.0);
}
vec4 se_end(vec4 color) {
  color.a *= se_coverage;
#ifndef SE_SHADED
  float shown = se_under.a * se_inside * (1.0 - color.a);
  color.a += shown;
  color.rgb = mix(color.rgb, se_under.rgb, shown / max(color.a, 1e-6));
#endif
  return se_blendable(color);
}`;

export const pathFragment = `${pathFragmentParts}
out vec4 color;
void main() {
  se_begin();
  color = se_end(v_color);
}`;
