import { HEADER, type QuadKind } from '../quads/quad-table.js';

const varyings = (way: string) => /* glsl */ `
${way} vec2 v_texel;
flat ${way} vec4 v_color;
// Half the width of a stroke, or 0 for a fill; and the field's spread, which is 0 for a picture.
flat ${way} vec2 v_style;`;

/** A quad is one tile of the atlas, and its units are texels. */
export const glyphQuads: QuadKind = {
  stride: HEADER + 1,
  vertex: /* glsl */ `${varyings('out')}
void main() {
  begin();
  uvec4 colors = words(record + 3);
  vec4 tile = numbers(record + 4);
  bool joins = (colors.y & (corner.x > 0.0 ? 4u : 2u)) > 0u;
  float margin = max(tile.w - tile.z - 1.0, 0.0);
  v_texel = place(vec2(joins ? 0.0 : margin, margin)) + tile.xy;
  v_color = premultiplied(colors.x);
  v_style = vec2(tile.z, (colors.y & 1u) > 0u ? 0.0 : tile.w);
}`,
  fragment: /* glsl */ `${varyings('in')}
uniform sampler2D fields, pictures;
vec4 picture(vec2 shift) {
  return textureLod(pictures, (v_texel + shift) / vec2(textureSize(pictures, 0)), 0.0);
}
void main() {
  float d = (1.0 - 2.0 * textureLod(fields, v_texel / vec2(textureSize(fields, 0)), 0.0).r) * v_style.y;
  // A wider edge would reach the end of the field, and show the whole quad.
  float pixel = pixelAt(v_texel, d), edge = min(pixel, 2.0 * (v_style.y - v_style.x));
#ifdef SE_PICKING
  finish(v_color);
#else
  if (v_style.y > 0.0) {
    finish(v_color * (v_style.x > 0.0 ? sdfStroke(d, 2.0 * v_style.x, edge) : sdfFill(d, edge)));
  } else {
    vec2 tap = vec2(0.125, 0.375) * min(pixel, 8.0), turned = vec2(-tap.y, tap.x);
    finish((picture(tap) + picture(-tap) + picture(turned) + picture(-turned)) * 0.25 * v_color.a);
  }
#endif
}`,
};
