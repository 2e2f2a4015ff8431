/** NaN stands for a missing value. GLSL does not promise that comparing finds it, so this reads the bits. */
export const missingGlsl = `
bool isMissing(vec4 numbers) {
  return any(greaterThan(floatBitsToUint(numbers) & 0x7fffffffu, uvec4(0x7f800000u)));
}`;
