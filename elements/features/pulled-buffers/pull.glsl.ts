const pullOne = (name: string): string => `
uniform highp sampler2D se_${name}_data;
uniform vec4 se_${name}_layout;
vec4 se_pull_${name}(int vertex) { return se_pull(se_${name}_data, se_${name}_layout, vertex); }`;

/** Declares `vec4 se_pull_NAME(int vertex)` for each of these inputs. */
export const pullGlsl = (...names: string[]): string => `
uniform highp int se_shift;
vec4 se_pull(highp sampler2D data, vec4 place, int vertex) {
  vec4 value = vec4(0, 0, 0, 1);
  int at = int(place.x) + int(place.y) * vertex;
  for (int k = 0; k < 4; k++, at++) {
    if (k < int(place.z))
      value[k] = place.w * texelFetch(data, ivec2(at & ((1 << se_shift) - 1), at >> se_shift), 0).r;
  }
  return value;
}${names.map(pullOne).join('')}`;
