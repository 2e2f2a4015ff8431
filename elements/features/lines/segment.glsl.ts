import { texelAt } from '../../../src/index.js';
import { viewGlsl } from '../layer-2d/index.js';
import { missingGlsl } from '../point-buffers/index.js';
import { pullGlsl } from '../pulled-buffers/index.js';

/**
 * How both shaders put a segment on the screen. Lengths are device pixels, from the viewport's middle.
 * `se_place` is where that middle is, and the pixel ratio. `se_sizes` is the width, the factor for
 * vectors, that for positions, and the depth of a pixel.
 */
export const segmentGlsl = `${viewGlsl}
${missingGlsl}
${pullGlsl('position', 'remainder', 'width', 'color', 'along')}
uniform highp usampler2D se_segments;
uniform highp sampler2D se_distances;
uniform vec3 se_place;
uniform vec4 se_sizes;
uniform mat3 se_normalMatrix;

struct Segment {
  // Each end's place, depth and half width.
  vec4 a, b;
  // Its own direction, and that of the next segment, or 0.
  vec4 ways;
  // The line's length before and after it, where its dashes start, and 1 if a segment comes before.
  vec4 distances;
};

ivec4 recordOf(int segment) { return ivec4(${texelAt('se_segments', 'segment')}); }

vec4 clipOf(int vertex, vec3 offset) {
#ifdef SE_REMAINDERS
  offset += se_pull_remainder(vertex).xyz;
#endif
  return se_project(se_pull_position(vertex).xyz * se_sizes.z, offset);
}

vec3 vectorOf(int vertex) {
#ifdef SE_ALONG
  vec3 vector = se_pull_along(vertex).xyz;
#ifdef SE_NORMALS
  vector = normalize(se_normalMatrix * vector) * length(vector);
#endif
  return vector * se_sizes.y;
#else
  return vec3(0);
#endif
}

float radiusOf(int vertex) {
#ifdef SE_WIDTHS
  return 0.5 * se_place.z * se_pull_width(vertex).x;
#else
  return 0.5 * se_place.z * se_sizes.x;
#endif
}

// This holds even if one end is behind the camera.
vec2 wayOf(vec4 from, vec4 to) {
  vec2 way = (to.xy * from.w - from.xy * to.w) * se_half;
  float most = max(abs(way.x), abs(way.y));
  return most > 0.0 ? normalize(way / most) : vec2(1, 0);
}

// False if nothing of it shows. "ends" is the share of the segment at each end of what the near
// plane leaves, and the w there.
bool load(int segment, ivec4 record, out Segment s, out vec4 ends) {
  vec4 a = clipOf(record.x, vec3(0)), b = clipOf(record.y, vectorOf(record.y));
  vec2 radii = vec2(radiusOf(record.x), radiusOf(record.y));
  vec2 beyond = vec2(a.z + a.w, b.z + b.w);
  bool shows = !isMissing(vec4(a.x, b.x, radii)) && max(beyond.x, beyond.y) > 0.0;
  s.ways = vec4(wayOf(a, b), 0, 0);
  s.distances = vec4(0, 0, 0, record.z >= 0);
#ifdef SE_MEASURED
  s.distances.xyz = ${texelAt('se_distances', 'segment')}.xyz;
#endif
#ifdef SE_JOINED
  if (record.w >= 0 && beyond.y >= 0.0) {
    vec4 next = clipOf(recordOf(record.w).y, vec3(0));
    if (!isMissing(next)) s.ways.zw = wayOf(b, next);
  }
#endif
  ends.xy = vec2(0, 1);
  float cut = beyond.x / (beyond.x - beyond.y);
  // Where the near plane cuts a line is no end for an arrowhead.
  if (beyond.x < 0.0) {
    a = mix(a, b, ends.x = cut);
    s.distances.xw = vec2(1e6, 0);
  } else if (beyond.y < 0.0) {
    b = mix(a, b, ends.y = cut);
    s.distances.y = 1e6;
  }
  ends.zw = vec2(a.w, b.w);
  radii = max(radii.x + (radii.y - radii.x) * ends.xy, 0.0);
  s.a = vec4(a.xy / a.w * se_half, a.z / a.w, radii.x);
  s.b = vec4(b.xy / b.w * se_half, b.z / b.w, radii.y);
  return shows;
}

#ifdef SE_ARROWS
// An arrowhead's half width, as a share of its length.
const float SPREAD = 0.4;
float headLength(float radius) { return 6.0 * (radius + se_place.z); }
#endif

// How far from its middle a segment may paint.
float reachOf(Segment s) {
  float radius = max(max(s.a.w, s.b.w), 0.5);
#ifdef SE_ARROWS
  radius = SPREAD * headLength(radius);
#endif
  return radius + 0.5;
}`;
