/** Stands in for the inputs of the sprites' vertex shader, each of which is fetched from a texture. */
export const pulledInputs = `
uniform sampler2D se_position_data, se_radius_data, se_color_data, se_picture_data, se_remainder_data;
uniform vec4 se_position_layout, se_radius_layout, se_color_layout, se_picture_layout, se_remainder_layout;
uniform int se_shift;
vec4 pull(sampler2D data, vec4 place) {
  vec4 value = vec4(0, 0, 0, 1);
  int at = int(place.x) + int(place.y) * se_instance;
  for (int k = 0; k < 4; k++, at++) {
    if (k < int(place.z))
      value[k] = place.w * texelFetch(data, ivec2(at & ((1 << se_shift) - 1), at >> se_shift), 0).r;
  }
  return value;
}
#define position pull(se_position_data, se_position_layout).xyz
#define se_remainder pull(se_remainder_data, se_remainder_layout).xyz
#define radius pull(se_radius_data, se_radius_layout).x
#define color pull(se_color_data, se_color_layout)
#define picture pull(se_picture_data, se_picture_layout).x`;
