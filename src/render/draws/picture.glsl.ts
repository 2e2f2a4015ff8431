/**
 * `se_sample` filters the part `place` of a texture, at `uv` within that part, and takes no colour from
 * outside it or from texels that cannot be seen. A part that is larger than the texture wraps as the
 * sampler says. sample-uniforms.ts explains the uniforms.
 */
export const sampleWithin = `
uniform bool se_isPremultiplied, se_weighs, se_readsLevels, se_limitsLevels, se_hasMargins;
vec4 se_weighed(sampler2D picture, vec2 at, vec2 size) {
  vec2 low = floor(at - 0.5), share = round((at - 0.5 - low) * 256.0) / 256.0;
  vec4 sum = vec4(0);
  for (int i = 0; i < 4; i++) {
    vec2 corner = vec2(i & 1, i >> 1), weight = mix(1.0 - share, share, corner);
    vec4 texel = textureLod(picture, (low + corner + 0.5) / size, 0.0);
    sum += vec4(texel.rgb, 1) * texel.a * weight.x * weight.y;
  }
  return sum;
}
vec4 se_sample(sampler2D picture, vec4 place, vec2 uv) {
  vec2 size = vec2(textureSize(picture, 0)), start = place.xy * size, span = place.zw * size;
  vec2 at = uv * span;
  float level = 0.0, inset = 0.5;
  if (se_readsLevels)
    level = log2(max(max(length(dFdx(at)), length(dFdy(at))), 1e-6));
  if (se_limitsLevels) {
    bool isWhole = place.z > 0.99999 && place.w > 0.99999;
    // packAtlas keeps pictures apart down to this level.
    if (!isWhole) level = min(level, floor(log2(max(min(span.x, span.y), 4.0) + 0.5)) - 2.0);
    float side = exp2(ceil(max(level, 0.0)));
    bool isAligned = isWhole || mod(round(vec4(start, span)), side) + mod(size, side).xyxy == vec4(0);
    if (!se_hasMargins) inset = side * (isAligned ? 0.5 : 1.5);
  }
  vec2 edge = min(vec2(inset), 0.5 * span);
  at = start + mix(clamp(at, edge, span - edge), at, greaterThan(start + span, size + 0.5));
  vec4 texel = se_limitsLevels ? textureLod(picture, at / size, level) : texture(picture, at / size);
  if (se_weighs && level < 1.0 && texel.a > 0.0 && texel.a < 1.0) {
    vec4 sum = se_weighed(picture, at, size);
    if (sum.a > 0.0) texel.rgb = sum.rgb / sum.a;
  }
  return texel;
}`;

/** Shows a part of a texture in the colour target at `location`. `isPlain` leaves filtering to GL. */
export const pictureFragment = (location: number, isPlain: boolean): string => `
uniform sampler2D picture;
uniform vec4 part;
// 1 multiplies the colour by its alpha, and -1 divides it.
uniform int conversion;
layout(location = ${location}) out vec4 color;
${isPlain ? '' : sampleWithin}
void main() {
  color = ${isPlain ? 'texture(picture, part.xy + v_uv * part.zw)' : 'se_sample(picture, part, v_uv)'};
  if (conversion > 0) color.rgb *= color.a;
  if (conversion < 0 && color.a > 0.0) color.rgb /= color.a;
}`;
