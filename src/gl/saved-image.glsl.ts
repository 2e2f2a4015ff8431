/** WebGL2 cannot read depth or stencil back, so these shaders turn them into colour and back again. */
const TEXEL = 'texelFetch(t0, ivec2(gl_FragCoord.xy), 0).r';

export const READ_DEPTH = `out uint bits; void main() { bits = floatBitsToUint(${TEXEL}); }`;
export const WRITE_DEPTH = `void main() { gl_FragDepth = uintBitsToFloat(${TEXEL}); }`;

/** One draw for each bit `n` of the stencil value. */
export const READ_STENCIL =
  'uniform int n; out vec4 color; void main() { color = vec4(float(n) / 255.0); }';
export const WRITE_STENCIL = `uniform int n; void main() { if ((int(${TEXEL} * 255.0 + 0.5) & n) == 0) discard; }`;
