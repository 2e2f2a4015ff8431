import { pullGlsl } from '../pulled-buffers/index.js';

/** Stands in for the inputs of the sprites' vertex shader, each of which is fetched from a texture. */
export const pulledInputs = `${pullGlsl('position', 'remainder', 'radius', 'color', 'picture')}
#define position se_pull_position(se_instance).xyz
#define se_remainder se_pull_remainder(se_instance).xyz
#define radius se_pull_radius(se_instance).x
#define color se_pull_color(se_instance)
#define picture se_pull_picture(se_instance).x`;
