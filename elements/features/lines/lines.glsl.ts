import { blendGlsl } from '../layer-2d/index.js';
import { segmentGlsl } from './segment.glsl.js';

/** Reads inputs of these names and sizes. It declares the others too, so that a hidden buffer is no stray. */
export function inputsVertex(sizes: Map<string, number>): string {
  const inputs = [...sizes].map(([name, size]) => ({
    name,
    type: size > 1 ? `vec${size}` : 'float',
  }));
  const hidden = ['width', 'color'].filter((name) => !sizes.has(name));
  return `${hidden.map((name) => `in float ${name};`).join('\n')}
${inputs.map(({ name, type }) => `in ${type} ${name};`).join('\n')}
void main() { gl_Position = vec4(${inputs.map(({ name }) => `length(${name})`).join(' + ')}); }`;
}

export const inputsFragment = 'out vec4 se_out;\nvoid main() { se_out = vec4(0); }';

const varyings = (direction: string): string => `
flat ${direction} vec4 se_a, se_b, se_ways, se_distancesOf;
#ifdef SE_COLORS
flat ${direction} vec4 se_colorA, se_colorB;
flat ${direction} vec2 se_w;
#endif
#ifdef SE_OVERLAPS
flat ${direction} highp ivec3 se_chain;
#endif`;

export const lineVertex = `${segmentGlsl}
${varyings('out')}
int se_instance;

void main() {
  int segment = gl_VertexID >> 2;
  ivec4 record = recordOf(segment);
  se_instance = record.x;
  Segment s;
  vec4 ends;
  bool shows = load(segment, record, s, ends);
  se_a = s.a;
  se_b = s.b;
  se_ways = s.ways;
  se_distancesOf = s.distances;
#ifdef SE_COLORS
  vec4 colorA = se_pull_color(record.x), colorB = se_pull_color(record.y);
  shows = shows && !isMissing(colorA + colorB);
  se_colorA = mix(colorA, colorB, ends.x);
  se_colorB = mix(colorA, colorB, ends.y);
  se_w = ends.zw;
#endif
#ifdef SE_OVERLAPS
  se_chain = ivec3(segment, record.zw);
#endif

  // A multisampled pixel must be covered whole, or its edge fades twice.
#ifdef SE_MULTISAMPLED
  const float MARGIN = 0.75;
#else
  const float MARGIN = 0.1;
#endif
  vec2 way = s.ways.xy, side = vec2(-way.y, way.x);
  float reach = reachOf(s);
  vec2 past = vec2(s.distances.w == 0.0 ? 0.5 : 0.0, 0.5);
#ifdef SE_ROUND
  past = vec2(reach);
#else
  // A join reaches as far past the end as the line turns.
  if (s.ways.zw != vec2(0)) past.y = reach * (dot(way, s.ways.zw) > 0.0 ? abs(dot(side, s.ways.zw)) : 1.0);
#endif
  // The quad is cut down to the view, and measured from the nearer end, so its numbers stay small.
  vec2 span = vec2(dot(s.a.xy, way), dot(s.b.xy, way));
  float across = dot(abs(span.x) < abs(span.y) ? s.a.xy : s.b.xy, side);
  float view = length(se_half) + 1.0;
  float at = (gl_VertexID & 1) == 0 ? span.x - past.x - MARGIN : span.y + past.y + MARGIN;
  at = clamp(at, -view, view);
  across = clamp(across + ((gl_VertexID & 2) == 0 ? -reach - MARGIN : reach + MARGIN), -view, view);

  float depth = s.a.z + (s.b.z - s.a.z) * clamp((at - span.x) / max(span.y - span.x, 1e-6), -0.5, 1.5);
#ifdef SE_LIFTED
  // An edge stands out of its faces as a wire would, or they would hide half of it.
  depth -= 2.0 * (reach + 0.5) * se_sizes.w / ((gl_VertexID & 1) == 0 ? ends.z : ends.w);
#endif
  gl_Position = shows ? vec4((way * at + side * across) / se_half, depth, 1) : vec4(2, 2, 2, 1);
}`;

/**
 * A segment paints its rectangle, and the sector that rounds the outside of its join with the next.
 * Neighbours decide from the same numbers which of them a pixel belongs to, so no seam shows.
 */
const coverGlsl = `
#ifdef SE_DASHED
uniform mat2x4 se_dashes;
uniform float se_period;
// How much dash there is up to this place in the pattern.
float inkUpTo(float at) {
  float rounds = floor(at / se_period);
  return dot(rounds * se_dashes[1] + clamp(at - rounds * se_period - se_dashes[0], vec4(0), se_dashes[1]), vec4(1));
}
#endif

#ifdef SE_ARROWS
float withHead(float shaft, float fromTip, float size, float away) {
  float head = clamp((fromTip * SPREAD - away) * inversesqrt(1.0 + SPREAD * SPREAD) + 0.5, 0.0, 1.0);
  return mix(head, shaft, clamp(fromTip - size + 0.5, 0.0, 1.0));
}
#endif

// How much of the pixel at p it covers. "share" is how far along it that is, from 0 to 1.
float coverOf(Segment s, vec2 p, out float share) {
  vec2 way = s.ways.xy, fromA = p - s.a.xy, fromB = p - s.b.xy;
  float afterA = dot(fromA, way), afterB = dot(fromB, way);
  float size = max(afterA - afterB, 1e-6), at = clamp(afterA, 0.0, size);
  share = at / size;
  float away = abs(dot(afterA < -afterB ? fromA : fromB, vec2(-way.y, way.x)));
  float within = 1.0;
#ifdef SE_ROUND
  away = length(vec2(away, afterA - at));
#else
  if (s.distances.w == 0.0) within = clamp(afterA + 0.5, 0.0, 1.0);
  else if (afterA < 0.0) return 0.0;
  if (s.ways.zw == vec2(0)) within -= clamp(afterB + 0.5, 0.0, 1.0);
  else if (afterB >= 0.0) {
    if (dot(fromB, s.ways.zw) >= 0.0) return 0.0;
    away = length(fromB);
  }
#endif
  float radius = mix(s.a.w, s.b.w, share);
  // A line under a pixel wide is drawn a pixel wide, and fainter.
  float cover = clamp(max(radius, 0.5) + 0.5 - away, 0.0, 1.0) * min(2.0 * radius, 1.0);
#ifdef SE_DASHED
  float place = mod(s.distances.z + at, se_period);
  float ink = inkUpTo(place + 0.5) - inkUpTo(place - 0.5);
  // All of a join lies at one place in the pattern, so a wide one is either in a dash or not.
  if (afterB >= 0.0 && s.ways.zw != vec2(0) && away * distance(way, s.ways.zw) > 1.0) ink = step(0.5, ink);
  within = min(within, ink);
#endif
  cover *= max(within, 0.0);
#ifdef SE_ARROWS
  float room = s.distances.x + size + s.distances.y;
#if defined(SE_START_ARROW) && defined(SE_END_ARROW)
  room *= 0.5;
#endif
  float head = radius > 0.0 ? min(headLength(radius), room) : 0.0;
  if (head < 0.01) return 0.0;
#ifdef SE_START_ARROW
  cover = withHead(cover, s.distances.x + min(afterA, size), head, away);
#endif
#ifdef SE_END_ARROW
  cover = withHead(cover, s.distances.y + (s.ways.zw == vec2(0) ? -afterB : max(-afterB, 0.0)), head, away);
#endif
#endif
  return cover;
}`;

/**
 * Inside a turn, segments overlap. Where that would show, a pixel looks along its line both ways, for as
 * long as that stays near, and is left to the segment that covers it most, or else is nearest or last.
 */
const overlapGlsl = `
const int MOST_STEPS = 32;

bool yields(Segment own, vec2 p, float cover, float depth) {
  for (int forward = 0; forward < 2; forward++) {
    Segment s = own;
    int segment = forward == 0 ? se_chain.y : se_chain.z;
    for (int steps = 0; steps < MOST_STEPS && segment >= 0 && segment != se_chain.x; steps++) {
      // The next segment counts however far off the join is, since a sharp turn overlaps for long.
      if (steps > 0 && distance(p, forward == 0 ? s.a.xy : s.b.xy) > 4.0 * reachOf(s)) break;
      ivec4 record = recordOf(segment);
      vec4 ends;
      if (!load(segment, record, s, ends)) break;
      float share, other = coverOf(s, p, share), lead = other - cover;
      if (abs(lead) < 0.001) {
        lead = float(segment - se_chain.x);
#ifdef SE_DEPTH
        float nearer = depth - mix(s.a.z, s.b.z, share);
        if (abs(nearer) > 1e-6) lead = nearer;
#endif
      }
      if (other > 0.0 && lead > 0.0) return true;
      segment = forward == 0 ? record.z : record.w;
    }
  }
  return false;
}`;

export const lineFragment = `${segmentGlsl}
${blendGlsl}
${varyings('in')}
${coverGlsl}
#ifdef SE_OVERLAPS
${overlapGlsl}
#endif
uniform vec4 se_color;
uniform bool se_isRim;
out vec4 se_out;

void main() {
  // Pixel centres often lie just on the border between segments, where rounding could give them to neither.
  vec2 p = gl_FragCoord.xy - se_place.xy + vec2(0.00071, 0.00043);
  Segment s = Segment(se_a, se_b, se_ways, se_distancesOf);
  float share, cover = coverOf(s, p, share);
#ifdef SE_SPLIT
  if (cover < min(mix(s.a.w, s.b.w, share), 0.5) != se_isRim) discard;
#endif
#ifdef SE_COLORS
  vec4 paint = mix(se_colorA, se_colorB, share * se_w.x / mix(se_w.y, se_w.x, share));
#else
  vec4 paint = se_color;
#endif
#ifdef SE_OVERLAPS
#ifdef SE_OWN_BLEND
  bool showsOverlap = true;
#else
  bool showsOverlap = paint.a < 1.0;
#endif
  if (showsOverlap && cover > 0.0 && yields(s, p, cover, mix(s.a.z, s.b.z, share))) cover = 0.0;
#endif
  paint.a *= cover;
#if defined(SE_CUTOUT) || defined(SE_OWN_BLEND)
  if (paint.a < 0.004) discard;
#endif
  se_out = se_blendable(paint);
}`;
