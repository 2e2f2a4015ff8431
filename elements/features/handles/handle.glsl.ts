/** A square around the point, with room for the rim's shadow. */
export const handleVertex = `
uniform vec4 se_center;
uniform float se_radius;
out vec2 se_offset;
void main() {
  se_offset = (2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0) * (se_radius + 4.0);
  gl_Position = offsetByPixels(se_center, se_offset);
}`;

/** A disc with a white rim and a dark edge, so that it shows on any ground. */
export const handleFragment = `
uniform vec4 se_color;
uniform float se_radius;
in vec2 se_offset;
vec4 shade() {
  float outside = length(se_offset) - se_radius;
  float pixel = fwidth(se_offset.x);
  vec4 shadow = vec4(0, 0, 0, 0.4 * (1.0 - smoothstep(-1.5, 2.5, outside)));
  vec4 sum = mix(shadow, vec4(1), clamp(0.5 - outside / pixel, 0.0, 1.0));
  float fill = clamp(0.5 - (outside + min(2.0, se_radius / 4.0)) / pixel, 0.0, 1.0);
  sum = mix(sum, vec4(se_color.rgb * se_color.a, se_color.a), fill);
  return vec4(sum.rgb / max(sum.a, 1e-4), sum.a) * float(se_radius > 0.0);
}`;
