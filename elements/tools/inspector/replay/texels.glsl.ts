import type { TextureShape } from '../../../../src/gl/texture.js';

export const COVER = `#version 300 es
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`;

/** Writes 1 wherever it is let through. */
export const MARK = `#version 300 es
out highp uvec4 bits;
void main() { bits = uvec4(1); }`;

const FETCH = {
  '2d': ['2D', 'texelFetch(source, at, place.x)'],
  '3d': ['3D', 'texelFetch(source, ivec3(at, place.y), place.x)'],
  array: ['2DArray', 'texelFetch(source, ivec3(at, place.y), place.x)'],
  cube: ['Cube', 'textureLod(source, towards(place.y), float(place.x))'],
};

/** Writes the bits of each texel of the level and layer in `place`. */
export function fetchShader({ kind, format: { base } }: TextureShape): string {
  const [type, fetch] = FETCH[kind];
  return `#version 300 es
precision highp float;
precision highp int;
uniform highp ${base === 'float' ? '' : base[0]}sampler${type} source;
uniform ivec3 place;
out uvec4 bits;
vec3 towards(int face) {
  vec2 p = gl_FragCoord.xy / float(place.z) * 2.0 - 1.0;
  float side = face % 2 == 0 ? 1.0 : -1.0;
  return face < 2 ? vec3(side, -p.y, -side * p.x)
    : face < 4 ? vec3(p.x, side, side * p.y) : vec3(side * p.x, -p.y, side);
}
void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  bits = ${base === 'float' ? 'floatBitsToUint' : 'uvec4'}(${fetch});
}`;
}
