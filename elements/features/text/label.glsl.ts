import { texelAt } from '../../../src/index.js';
import type { QuadKind } from '../quads/index.js';
import { JOINS_LEFT, JOINS_RIGHT, PICTURE } from './face.js';

/** The flags in the last number of an anchor. */
export const BILLBOARD = 1;
export const IN_PIXELS = 2;

const varyings = (way: string) => /* glsl */ `
${way} vec2 v_texel;
flat ${way} vec4 v_color;
// Half the width of a stroke, or 0 for a fill; and the field's spread, which is 0 for a picture.
flat ${way} vec2 v_style;`;

/**
 * A record's anchor holds the tile's offset from the label's origin, the label's z, and flags. The
 * record's own origin takes in that offset, unless a flag is set.
 */
const anchored = /* glsl */ `
#ifdef SE_SPATIAL
uniform highp usampler2D anchors;
// What turns local x and y into CSS pixels where w is 1; and device pixels to a unit and to a CSS pixel.
uniform vec4 se_sizes;
void anchor() {
  vec4 at = uintBitsToFloat(${texelAt('anchors', 'se_instance')}), axes = numbers(record + 1);
  int flags = int(at.w);
  frame[2] += se_toClip[2] * at.z;
  float w = max(frame[2].w, 0.0), up = 1.0;
#ifdef SE_UPRIGHT
  up = -1.0;
#endif
  mat2x4 plane = mat2x4(se_toClip);
  if ((flags & ${BILLBOARD}) > 0) {
    vec2 unit = ((flags & ${IN_PIXELS}) > 0 ? se_sizes.w * w : se_sizes.z) / se_half;
    plane = mat2x4(unit.x, 0, 0, 0, 0, -unit.y, 0, 0);
    up = 1.0;
  } else if (flags > 0) plane = mat2x4(plane[0] * se_sizes.x, plane[1] * se_sizes.y) * w;
  else at.xy = vec2(0, (1.0 - up) * at.y);
  frame[0] = plane * axes.xy;
  frame[1] = plane * axes.zw * up;
  frame[2] += frame[0] * at.x + frame[1] * at.y;
}
#else
void anchor() {}
#endif`;

/**
 * Overlapping quads in one plane round to different depths. So fills come forward of outlines, and
 * solid ink of fringes, by steps that are larger than that rounding.
 */
const lifted = /* glsl */ `
#ifdef SE_LIFTED
// The way to the viewer, and the least step that the depth buffer keeps.
uniform vec2 se_lift;
void lift(float coverage) {
  float rank = (v_style.x > 0.0 ? 4.0 : 8.0) + 2.0 * coverage;
  gl_FragDepth = gl_FragCoord.z + se_lift.x * rank * (fwidth(gl_FragCoord.z) / 8.0 + se_lift.y);
}
#else
void lift(float coverage) {}
#endif`;

/**
 * A quad is one tile of the atlas, and its units are texels. The last texel of its record holds the
 * tile's `corner` and `form`, its colour, and half the width of its stroke.
 */
export const glyphQuads: QuadKind = {
  stride: 3,
  vertex: /* glsl */ `${varyings('out')}${anchored}
void main() {
  begin();
  anchor();
  uvec4 tile = words(record + 2);
  vec3 form = vec3(tile.yyy >> uvec3(0, 9, 18) & 511u);
  float stroke = uintBitsToFloat(tile.w);
  vec2 isOpen = vec2((tile.y & (corner.x > 0.0 ? ${JOINS_RIGHT}u : ${JOINS_LEFT}u)) == 0u, 1);
  vec4 bounds = vec4(-stroke * isOpen, form.xy + stroke * isOpen);
  v_texel = place(bounds, isOpen * (form.z - stroke - 1.0)) + vec2(tile.x & 65535u, tile.x >> 16);
  v_color = premultiplied(tile.z);
  v_style = vec2(stroke, (tile.y & ${PICTURE}u) > 0u ? 0.0 : form.z);
}`,
  fragment: /* glsl */ `${varyings('in')}${lifted}
uniform sampler2D fields, pictures;
void main() {
#ifdef SE_PICKING
  lift(1.0);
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
  lift(paint.a / max(v_color.a, 1e-6));
  finish(paint);
#endif
}`,
};
