/** The two inputs are the eight words of a vertex; see mesh.ts. */
export const pathVertex = `
in uvec4 se_point;
in uvec4 se_band;
uniform mat4 se_toClip;
uniform vec2 se_origin;
out vec4 se_edge;
flat out vec4 v_color;
#ifdef SE_SHADED
out vec2 v_position;
#endif
int se_instance;
void main() {
  vec2 position = uintBitsToFloat(se_point.xy);
  se_instance = int(se_point.w);
  se_edge = uintBitsToFloat(se_band);
  v_color = vec4(se_point.zzzz >> uvec4(0, 8, 16, 24) & 255u) / 255.0;
#ifdef SE_SHADED
  v_position = position + se_origin;
#endif
  gl_Position = se_toClip * vec4(position, 0, 1);
}`;

/**
 * A band seen through a pixel-wide box is a trapezoid: it fades over a pixel at each edge, and is no
 * higher than the band is wide. Derivatives measure the pixel, so this holds under any transform.
 */
export const pathFragmentParts = `
in vec4 se_edge;
flat in vec4 v_color;
#ifdef SE_SHADED
in vec2 v_position;
#endif
uniform float se_pixel;
float se_coverage;
void se_begin() {
  vec2 dx = dFdx(se_edge.xy), dy = dFdy(se_edge.xy);
  vec2 pixel = sqrt(dx * dx + dy * dy) + 1e-20;
  vec2 covered = clamp(
    min(0.5 + (se_edge.zw - abs(se_edge.xy)) / pixel, 2.0 * se_edge.zw / max(pixel, se_pixel)), 0.0, 1.0);
  se_coverage = se_edge.w > 0.0 ? covered.x * covered.y : -se_edge.w;
}
vec4 se_end(vec4 color) {
  color.a *= se_coverage;
#ifdef SE_PREMULTIPLIED
  color.rgb *= color.a;
#endif
  return color;
}`;

export const pathFragment = `${pathFragmentParts}
out vec4 color;
void main() {
  se_begin();
  color = se_end(v_color);
}`;
