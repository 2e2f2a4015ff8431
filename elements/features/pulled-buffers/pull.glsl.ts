const pullOne = (name: string): string => `
uniform highp sampler2D se_${name}_data;
uniform vec4 se_${name}_layout;
vec4 se_pull_${name}(int vertex) {
#ifdef se_${name}_whole
  return se_pullWhole(se_${name}_data, se_${name}_layout, vertex);
#else
  return se_pull(se_${name}_data, se_${name}_layout, vertex);
#endif
}`;

/** Declares `vec4 se_pull_NAME(int vertex)` for each of these inputs. */
export const pullGlsl = (...names: string[]): string => `
uniform highp int se_shift;
vec4 se_texel(highp sampler2D data, int at) {
  return texelFetch(data, ivec2(at & ((1 << se_shift) - 1), at >> se_shift), 0);
}
vec4 se_pullWhole(highp sampler2D data, vec4 place, int vertex) {
  if (place.z == 0.0) return vec4(0, 0, 0, 1);
  return se_texel(data, vertex) * vec4(place.www, place.z > 3.0 ? place.w : 1.0);
}
vec4 se_pull(highp sampler2D data, vec4 place, int vertex) {
  vec4 value = vec4(0, 0, 0, 1);
  int at = int(place.x) + int(place.y) * vertex;
  for (int k = 0; k < 4; k++, at++) {
    if (k < int(place.z)) value[k] = place.w * se_texel(data, at).r;
  }
  return value;
}${names.map(pullOne).join('')}`;
