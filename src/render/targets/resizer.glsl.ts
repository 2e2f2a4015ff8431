import type { BaseType } from '../../values/glsl-types.js';

/**
 * `t0` is the original, `t1` the present contents, and `t2` what those were before any drawing.
 * Neighbours count too, so that the edge of an erased stroke does not come back.
 */
export const mergeFragment = (base: BaseType): string => `
out ${base === 'float' ? '' : base[0]}vec4 color;
void main() {
  ivec2 full = textureSize(t0, 0), size = textureSize(t1, 0);
  vec2 place = gl_FragCoord.xy / vec2(max(full, size));
  ivec2 at = ivec2(place * vec2(size));
  color = texelFetch(t0, ivec2(place * vec2(full)), 0);
  for (int i = 0; i < 9; i++) {
    ivec2 near = clamp(at + ivec2(i % 3, i / 3) - 1, ivec2(0), size - 1);
    if (texelFetch(t1, near, 0) != texelFetch(t2, near, 0)) color = texelFetch(t1, at, 0);
  }
}`;
