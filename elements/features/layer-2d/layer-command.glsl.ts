import { blendGlsl, viewGlsl } from './layer.glsl.js';

export const vertexHead = `${viewGlsl}
uniform float se_pixelRatio;
vec4 project(vec3 point) { return se_project(point, vec3(0)); }
vec4 project(vec2 point) { return project(vec3(point, 0)); }
vec4 offsetByPixels(vec4 clip, vec2 pixels) {
  return clip + vec4(pixels * vec2(1, -1) * se_pixelRatio / se_half * clip.w, 0, 0);
}
`;

export const fragmentTail = `${blendGlsl}
out vec4 se_out;
void main() { se_out = se_blendable(shade()); }`;
