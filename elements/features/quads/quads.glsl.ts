import { texelAt } from '../../../src/index.js';
import { viewGlsl } from '../layer-2d/index.js';
import { sdf2d } from '../sdf2d/index.js';

const quadRecords = /* glsl */ `
uniform highp usampler2D records;
uvec4 words(int at) { return ${texelAt('records', 'at')}; }
vec4 numbers(int at) { return uintBitsToFloat(words(at)); }`;

/** What every kind of quad starts its shaders with. `STRIDE` is the texels in a record. */
export const quadVertex = /* glsl */ `${quadRecords}
${viewGlsl}
int se_instance;
int record;
vec2 corner;
mat3x4 frame;

vec4 premultiplied(uint bytes) {
  vec4 color = vec4(uvec4(bytes, bytes >> 8, bytes >> 16, bytes >> 24) & 255u) / 255.0;
  return vec4(color.rgb * color.a, color.a);
}
void begin() {
  se_instance = gl_VertexID >> 2;
  record = se_instance * STRIDE;
  corner = vec2(ivec2(gl_VertexID) >> ivec2(0, 1) & 1);
  vec4 origin = numbers(record) - vec4(se_origin[0].xy, se_origin[1].xy), axes = numbers(record + 1);
  mat2x4 plane = mat2x4(se_toClip);
  frame = mat3x4(plane * axes.xy, plane * axes.zw, plane * (origin.xy + origin.zw) + se_toClip[3]);
}
// An edge fades over half a pixel. A multisampled pixel must be covered whole, or it fades twice.
#ifdef SE_MULTISAMPLED
const float FRINGE = 1.0;
#else
const float FRINGE = 0.5;
#endif
// Puts this corner a fringe outside the bounds, or "most" units if that is less, and returns it.
vec2 place(vec4 bounds, vec2 most) {
  vec2 p = mix(bounds.xy, bounds.zw, corner);
  vec4 clip = frame * vec3(p, 1);
  vec2 x = (frame[0].xy * clip.w - clip.xy * frame[0].w) * se_half;
  vec2 y = (frame[1].xy * clip.w - clip.xy * frame[1].w) * se_half;
  float area = abs(x.x * y.y - x.y * y.x);
  if (area > 0.0) p += (2.0 * corner - 1.0) * min(vec2(length(y), length(x)) * (FRINGE * clip.w * clip.w / area), most);
  gl_Position = frame * vec3(p, 1);
  return p;
}`;

export const quadFragment = /* glsl */ `${quadRecords}
${sdf2d}
out vec4 color;

// The units in a pixel across an edge. The field's own slope fails on ridges, so that of p bounds it.
float pixelAt(vec2 p, float d) {
  vec2 x = dFdx(p), y = dFdy(p), slope = vec2(dFdx(d), dFdy(d));
  float a = dot(x, x), b = dot(y, y);
  return sqrt(clamp(dot(slope, slope), min(a, b), max(a, b))) + 1e-30;
}
void finish(vec4 paint) {
#ifdef SE_CUTOUT
  if (paint.a < 0.004) discard;
#endif
#ifndef SE_PREMULTIPLIES
  paint.rgb /= max(paint.a, 1e-6);
#endif
  color = paint;
}`;
