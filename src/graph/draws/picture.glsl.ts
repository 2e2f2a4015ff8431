/** Shows a part of a texture in the colour target at `location`. */
export const pictureFragment = (location: number): string => `
uniform sampler2D picture;
uniform vec4 part;
// 1 multiplies the colour by its alpha, and -1 divides it.
uniform int conversion;
layout(location = ${location}) out vec4 color;
void main() {
  color = texture(picture, part.xy + v_uv * part.zw);
  if (conversion > 0) color.rgb *= color.a;
  if (conversion < 0 && color.a > 0.0) color.rgb /= color.a;
}`;
