import type { QuadKind } from '../quads/index.js';
import type { Primitive } from './primitives.js';

/** The texels that start a record: origin, axes, bounds and four colours. */
export const HEADER = 4;

export const OPS = {
  union: 'sdfUnion(d, #)',
  subtract: 'sdfSubtract(d, #)',
  intersect: 'sdfIntersect(d, #)',
  'smooth-union': 'sdfSmoothUnion(d, #, $0.w)',
  morph: 'sdfMorph(d, #, $0.w)',
};

/** All about a shape that its shaders depend on. */
export interface Structure {
  showsField: boolean;
  hasShadow: boolean;
  steps: { primitive: Primitive; op: keyof typeof OPS; extra: number }[];
}

/** Texels that travel as flat varyings, which cost a pixel less than fetches do. WebGL2 promises 15. */
const MOST_VARYINGS = 7;

export function shapeQuads({ showsField, hasShadow, steps }: Structure): QuadKind {
  const passed: number[] = [];
  const texel = (at: number): string => {
    if (!passed.includes(at) && passed.length < MOST_VARYINGS) passed.push(at);
    return passed.includes(at) ? `t${at}` : `numbers(v_record + ${at})`;
  };
  const style = texel(HEADER);
  const shadow = hasShadow && texel(HEADER + 1);
  let stride = HEADER + 1 + +hasShadow;
  // The quad lies in the frame of the first primitive, and each later one has a texel for its own.
  const field = steps.map(({ primitive: { glsl, texels }, op, extra }, i) => {
    const frame = i && texel(stride++);
    const start = stride;
    stride += texels + extra;
    const distance = (i ? OPS[op].replace('#', () => glsl) : glsl).replace(/\$(.)/g, (_, n) =>
      n === '$' ? `v_record + ${start + texels}` : texel(start + +n),
    );
    return `q = ${frame ? `sdfRotate(p - ${frame}.xy, ${frame}.zw)` : 'p'}; d = ${distance};`;
  });
  const varyings = (way: string) => /* glsl */ `
#define FIELD ${+showsField}
${way} vec${showsField ? 3 : 2} v_place;
flat ${way} int v_record;
flat ${way} vec4 v_fill, v_stroke, v_glow${shadow ? ', v_shadow' : ''}${passed.map((at) => `, t${at}`).join('')};`;

  const vertex = /* glsl */ `${varyings('out')}
void main() {
  begin();
#if FIELD
  gl_Position = vec4(2.0 * corner - 1.0, 0, 1);
  v_place = inverse(mat3(frame[0].xyw, frame[1].xyw, frame[2].xyw)) * gl_Position.xyw;
#else
  v_place = place(numbers(record + 2), vec2(1e30));
#endif
  uvec4 colors = words(record + 3);
  v_record = record;
  v_fill = premultiplied(colors.x);
  v_stroke = premultiplied(colors.y);
  v_glow = premultiplied(colors.z);
  ${shadow ? 'v_shadow = premultiplied(colors.w);' : ''}
  ${passed.map((at) => `t${at} = numbers(record + ${at});`).join(' ')}
}`;

  const fragment = /* glsl */ `${varyings('in')}
vec2 vertex(int at, int i) {
  vec4 pair = numbers(at + (i >> 1));
  return (i & 1) == 0 ? pair.xy : pair.zw;
}
float polygon(vec2 p, int at, int count) {
  float d = SDF_FAR;
  vec2 a = vertex(at, count - 1);
  for (int i = 0; i < count; i++) {
    vec2 b = vertex(at, i);
    d = sdfEdge(d, p, a, b);
    a = b;
  }
  return d;
}
float field(vec2 p) {
  vec2 q;
  float d;
  ${field.join('\n')}
  return d;
}
void main() {
  // Half the stroke's width, the glow's reach, the blur and the thickness; or the contours' spacing.
  vec4 style = ${style};
#if FIELD
  vec2 p = v_place.xy / v_place.z;
  float d = field(p), pixel = pixelAt(p, d);
  finish(v_place.z > 0.0 ? vec4(sdfContours(d, style.x, pixel), 1) * v_fill.a : vec4(0));
#else
  float d = field(v_place), pixel = pixelAt(v_place, d);
  vec4 inside = clamp(0.5 - (d + vec4(0, style.w, -style.x, style.x)) / max(pixel, 2.0 * style.z), 0.0, 1.0);
  if (style.z > 0.0) inside *= inside * (3.0 - 2.0 * inside);
  vec4 paint = sdfOver(v_stroke * (inside.z - inside.w), v_fill * (inside.x - inside.y));
#ifndef SE_PICKING
  paint = sdfOver(paint, v_glow * sdfGlow(max(abs(d) - style.x, 0.0), style.y));
  ${shadow ? `paint = sdfOver(paint, v_shadow * sdfBlur(field(v_place - ${shadow}.xy) - style.x, max(${shadow}.z, 0.5 * pixel)));` : ''}
#endif
  finish(paint);
#endif
}`;
  return { stride, vertex, fragment };
}
