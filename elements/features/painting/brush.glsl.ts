import { texelAt } from '../../../src/index.js';

/** Six vertices a sample, round the segment that leads to it. They pull it, as instancing is dear in software. */
export const brushVertex = `
uniform sampler2D samples;
uniform vec2 u_resolution;
flat out vec3 end, start, before;
flat out vec4 ink;
flat out int age;
vec4 texel(int i) { return ${texelAt('samples', 'i')}; }
vec3 disc(int i) { return texel(i * 2).xyz * u_resolution.xyx; }
void main() {
  int i = gl_VertexID / 6, corner = gl_VertexID % 6;
  age = int(texel(i * 2).w);
  ink = texel(i * 2 + 1);
  end = disc(i);
  start = disc(i - min(age, 1));
  before = disc(i - age);
  vec2 along = end.xy - start.xy;
  along = dot(along, along) > 1e-6 ? normalize(along) : vec2(1, 0);
  along *= max(start.z, end.z) + 1.0;
  vec2 place = corner == 1 || corner > 3 ? end.xy + along : start.xy - along;
  place += vec2(-along.y, along.x) * (corner == 2 || corner == 3 || corner == 5 ? 1.0 : -1.0);
  gl_Position = vec4(place / u_resolution * 2.0 - 1.0, 0, 1);
}`;

/** A segment adds only what the one before it has not covered, so translucent strokes and soft edges stay even. */
export const brushFragment = `
flat in vec3 end, start, before;
flat in vec4 ink;
flat in int age;
out vec4 color;
float alphaOf(vec3 a, vec3 b) {
  vec2 ab = b.xy - a.xy, p = gl_FragCoord.xy - a.xy;
  float t = clamp(dot(p, ab) / max(dot(ab, ab), 1e-9), 0.0, 1.0);
  float inside = max(mix(a.z, b.z, t) - length(p - ab * t), max(a.z - length(p), b.z - length(p - ab)));
  return ink.a * clamp(inside + 0.5, 0.0, 1.0);
}
void main() {
  float had = age > 0 ? alphaOf(before, start) : 0.0;
  color = vec4(ink.rgb, 1) * max(alphaOf(start, end) - had, 0.0) / max(1.0 - had, 1e-4);
}`;
