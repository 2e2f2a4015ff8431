/** The sides of the targets that the sums pass through. */
export const LEVELS = [64, 8, 1];

/**
 * Each texel sums a tile of `a`, a row at a time so that small terms are not lost on a large total.
 * Sums travel as the bits of floats, since integer targets need no extension.
 */
const tileSums = (declarations: string, term: string): string => `
${declarations}
uniform vec2 u_resolution;
out uvec4 bits;
void main() {
  ivec2 size = textureSize(a, 0), tile = (size - 1) / ivec2(u_resolution) + 1;
  ivec2 from = ivec2(gl_FragCoord.xy) * tile, to = min(from + tile, size), p;
  float sum = 0.0;
  for (p.y = from.y; p.y < to.y; p.y++) {
    float row = 0.0;
    for (p.x = from.x; p.x < to.x; p.x++) { ${term} }
    sum += row;
  }
  bits = uvec4(floatBitsToUint(sum));
}`;

export const squaresFragment = tileSums(
  'uniform sampler2D a, b; uniform float share;',
  'vec3 d = (texelFetch(a, p, 0).rgb - texelFetch(b, p, 0).rgb) * 255.0; row += dot(d, d) * share;',
);

export const sumFragment = tileSums(
  'uniform usampler2D a;',
  'row += uintBitsToFloat(texelFetch(a, p, 0).r);',
);
