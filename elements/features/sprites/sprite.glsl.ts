import { atlasColor, atlasPlace, blendGlsl, viewGlsl } from '../layer-2d/index.js';
import { missingGlsl } from '../point-buffers/index.js';

/**
 * `se_square` is where the drawn square's centre is from the sprite's, its side, and the radius, all
 * in device pixels. `se_fit` is the picture's size, as a share of the sprite's.
 */
const varyings = (direction: string): string => `
flat ${direction} vec4 se_square;
flat ${direction} vec4 v_color;
#ifdef SE_QUADS
${direction} vec2 se_corner;
#endif
#ifdef SE_ATLAS
flat ${direction} vec4 se_rectangle;
flat ${direction} vec2 se_fit;
#endif
#ifdef SE_AUTHOR
flat ${direction} highp int v_index;
#endif`;

/**
 * The drawn square is cut down to the viewport and moved inside it. So no device drops a point whose
 * centre is out of view, and no point need be larger than the viewport. A sprite under a pixel wide
 * fades by its area. `se_size` is the radius, device pixels to its unit, and the least and most.
 */
export const spriteVertex = `${viewGlsl}
uniform vec4 se_size;
uniform vec4 se_color;
uniform float se_pictureIndex;
int se_instance;
${varyings('out')}
#ifdef SE_ATLAS
uniform float se_atlasAspect;
${atlasPlace}
#endif

#ifdef SE_QUADS
SE_PULLED_INPUTS
#else
// Some drivers are slow if input 0 has no buffer, and the remainders mostly have none.
layout(location = 0) in vec3 position;
in vec3 se_remainder;
in float radius;
in vec4 color;
in float picture;
#endif

${missingGlsl}

void main() {
#ifdef SE_QUADS
  se_instance = gl_VertexID / 6;
#else
  se_instance = gl_VertexID;
#endif
  vec3 point = position, remainder = vec3(0);
#ifdef SE_REMAINDERS
  remainder = se_remainder;
#endif
  vec4 clip = se_project(point, remainder);
#ifdef SE_RADII
  float given = radius;
#else
  float given = se_size.x;
#endif
  float r = given * se_size.y;
#ifndef SE_PIXELS
  r /= clip.w;
#endif
  r = min(max(r, se_size.z), se_size.w);
#ifdef SE_COLORS
  v_color = color;
#else
  v_color = se_color;
#endif
#ifdef SE_PICTURES
  float index = picture;
#else
  float index = se_pictureIndex;
#endif
  bool isThere = !isMissing(vec4(point, given)) && !isMissing(vec4(v_color.a, index, 0, 0));
  v_color.a *= min(4.0 * r * r, 1.0);
  r = max(r, 0.5);

  vec2 center = clip.xy / clip.w * se_half;
  float side = min(2.0 * r + 1.0, 2.0 * max(se_half.x, se_half.y));
  vec2 room = max(se_half - 0.5 * side, 0.0);
  vec2 place = clamp(center, -room, room);
  se_square = vec4(place - center, side, r);
#ifdef SE_QUADS
  int corner = gl_VertexID - 6 * se_instance;
  se_corner = vec2(50 >> corner & 1, 44 >> corner & 1) - 0.5;
  place += se_corner * side;
#else
  gl_PointSize = side;
#endif
  bool shows = isThere && given > 0.0 && v_color.a >= 0.0 && clip.w > 0.0 && all(lessThan(abs(center), se_half + r + 0.5));
  gl_Position = shows ? vec4(place / se_half, clip.z / clip.w, 1) : vec4(2, 2, 2, 1);

#ifdef SE_ATLAS
  se_rectangle = se_place(int(index));
  vec2 sides = max(se_rectangle.zw * vec2(se_atlasAspect, 1), 1e-9);
#ifdef SE_FITS
  se_fit = sides / max(sides.x, sides.y);
#else
  se_fit = sides / min(sides.x, sides.y);
#endif
#endif
#ifdef SE_AUTHOR
  v_index = se_instance;
#endif
}`;

/** `se_begin` and `se_end` go round whatever gives the colour: the library's line, or the author's `main`. */
export const spriteFragmentParts = `${blendGlsl}
uniform float se_thickness;
${varyings('in')}
#ifdef SE_ATLAS
${atlasColor}
#endif
vec2 se_at, v_uv;
float v_radius;

void se_begin() {
#ifndef SE_QUADS
  vec2 se_corner = vec2(gl_PointCoord.x - 0.5, 0.5 - gl_PointCoord.y);
#endif
  se_at = se_square.xy + se_corner * se_square.z;
  v_radius = se_square.w;
  v_uv = se_at / v_radius * 0.5 + 0.5;
}

vec4 se_end(vec4 paint) {
#ifdef SE_ROUND
  float inside = v_radius + 0.5 - length(se_at);
  float cover = clamp(inside, 0.0, 1.0);
#ifdef SE_RING
  if (se_thickness < 1.0) cover -= clamp(inside - v_radius * se_thickness, 0.0, 1.0);
#endif
#else
  vec2 reach = vec2(v_radius);
#ifdef SE_FITS
  reach *= se_fit;
#endif
  vec2 inside = clamp(reach + 0.5 - abs(se_at), 0.0, 1.0);
  float cover = inside.x * inside.y;
#endif
  paint.a *= cover;
#ifdef SE_DISCARDS
  if (cover < 0.5 * min(1.0, v_radius * se_thickness) || paint.a <= 0.0) discard;
#endif
  return se_blendable(paint);
}

vec4 spriteColor() {
#ifdef SE_ATLAS
  return v_color * se_picture(se_rectangle, (v_uv - 0.5) / se_fit + 0.5);
#else
  return v_color;
#endif
}`;

export const spriteFragment = `${spriteFragmentParts}
out vec4 se_out;
void main() {
  se_begin();
  se_out = se_end(spriteColor());
}`;
