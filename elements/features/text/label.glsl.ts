import type { QuadKind } from '../quads/index.js';
import { JOINS_LEFT, JOINS_RIGHT, PICTURE } from './face.js';

const varyings = (way: string) => /* glsl */ `
${way} vec2 v_texel;
flat ${way} vec4 v_color;
// Half the width of a stroke, or 0 for a fill; and the field's spread, which is 0 for a picture.
flat ${way} vec2 v_style;`;

/**
 * A quad is one tile of the atlas, and its units are texels. The last texel of its record holds the
 * tile's `corner` and `form`, its colour, and half the width of its stroke.
 */
export const glyphQuads: QuadKind = {
  stride: 3,
  vertex: /* glsl */ `${varyings('out')}
void main() {
  begin();
  uvec4 tile = words(record + 2);
  vec3 form = vec3(tile.yyy >> uvec3(0, 9, 18) & 511u);
  float stroke = uintBitsToFloat(tile.w);
  vec2 isOpen = vec2((tile.y & (corner.x > 0.0 ? ${JOINS_RIGHT}u : ${JOINS_LEFT}u)) == 0u, 1);
  vec4 bounds = vec4(-stroke * isOpen, form.xy + stroke * isOpen);
  v_texel = place(bounds, isOpen * (form.z - stroke - 1.0)) + vec2(tile.x & 65535u, tile.x >> 16);
  v_color = premultiplied(tile.z);
  v_style = vec2(stroke, (tile.y & ${PICTURE}u) > 0u ? 0.0 : form.z);
}`,
  fragment: /* glsl */ `${varyings('in')}
uniform sampler2D fields, pictures;
void main() {
#ifdef SE_PICKING
  finish(v_color);
#else
  float d = (1.0 - 2.0 * textureLod(fields, v_texel / vec2(textureSize(fields, 0)), 0.0).r) * v_style.y;
  float pixel = pixelAt(v_texel, d);
  // A wider edge would reach the end of the field, and show the whole quad.
  float edge = max(min(pixel, 2.0 * (v_style.y - v_style.x)), 1e-30);
  vec2 inside = clamp(0.5 - (d + vec2(-v_style.x, v_style.x)) / edge, 0.0, 1.0);
  vec4 paint = v_color * (v_style.x > 0.0 ? inside.x - inside.y : v_style.y > 0.0 ? inside.x : 0.0);
  // Software renderers work through both sides of a branch, but can leave a loop.
  vec2 tap = vec2(0.125, 0.375) * min(pixel, 8.0);
  for (int i = v_style.y > 0.0 ? 0 : 4; i > 0; i--, tap = vec2(-tap.y, tap.x))
    paint += 0.25 * v_color.a * textureLod(pictures, (v_texel + tap) / vec2(textureSize(pictures, 0)), 0.0);
  finish(paint);
#endif
}`,
};
