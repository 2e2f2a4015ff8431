import { atlasColor, atlasPlace, blendGlsl } from '../layer-2d/index.js';

/** The paint of a cell, from the window of cells: its colour, and which picture lies on that, or -1. */
const cellPaint = `
uniform sampler2D se_cells;
uniform vec4 se_fill;
#ifdef SE_ATLAS
${atlasPlace}
#endif
vec4 se_paint(ivec2 texel, out int picture) {
#ifdef SE_IDS
  return vec4(1);
#else
  vec4 cell = texelFetch(se_cells, texel, 0);
  picture = cell.a > 0.0 ? -1 : int(dot(cell.rgb, vec3(255, 65280, 16711680)) + 0.5) - 1;
  return cell.a > 0.0 ? cell : se_fill;
#endif
}`;

/** The seed is read on the processor. Naming it here lets a misspelling of it be recognised. */
const seedName = `
#ifdef SE_SEED
in vec2 seed;
#endif`;

const output = `${blendGlsl}
out vec4 se_out;
vec4 se_over(vec4 top, vec4 under) {
  vec4 both = mix(vec4(under.rgb * under.a, under.a), vec4(top.rgb, 1), top.a);
  return vec4(both.rgb / max(both.a, 1e-6), both.a);
}
void se_write(vec4 color) { se_out = se_blendable(color); }`;

const varyings = (direction: string): string => `
#ifdef SE_OUTLINE
${direction} float se_side;
#else
flat ${direction} vec4 se_color;
#ifdef SE_ATLAS
flat ${direction} vec4 se_rectangle;
${direction} vec2 se_uv;
#endif
#endif`;

/**
 * The seed, once for each cell in view; an instance is a whole row. Cells count from the first in
 * view, of which `se_first` has the low 16 bits of the column and row, and the place in the window.
 * `se_lattice` is the pitch, the shift of odd rows, and 1 if cells flip or 2 if those have no outline.
 */
export const nearVertex = `${seedName}
uniform sampler2D se_mesh;
uniform ivec2 se_vertices;
uniform mat4 se_toClip;
uniform vec4 se_lattice;
uniform ivec4 se_first;
uniform vec2 se_width;
int se_instance;
${varyings('out')}
${cellPaint}
void main() {
#ifdef SE_OUTLINE
  int start = se_vertices.x, each = se_vertices.y;
#else
  int start = 0, each = se_vertices.x;
#endif
  ivec2 cell = ivec2(gl_VertexID / each, gl_InstanceID);
  vec4 vertex = texelFetch(se_mesh, ivec2(start + gl_VertexID - cell.x * each, 0), 0);
  ivec2 low = (se_first.xy + cell) & 0xffff;
  se_instance = low.x | (low.y & 0x7fff) << 16;
  bool flipped = se_lattice.w > 0.0 && ((low.x + low.y) & 1) == 1;
  vec2 place = vec2(cell) * se_lattice.xy + vec2(se_lattice.z * float(low.y & 1), 0);
  place += flipped ? vec2(vertex.x, 1.0 - vertex.y) : vertex.xy;
#ifdef SE_OUTLINE
  float reach = se_width.x + 0.5;
  place += vertex.zw * vec2(1, flipped ? -1 : 1) * reach * se_width.y;
  se_side = (gl_VertexID & 1) == 1 ? reach : -reach;
  bool shows = !flipped || se_lattice.w < 2.0;
#else
  int picture;
  se_color = se_paint(se_first.zw + cell, picture);
  bool shows = se_color.a > 0.0;
#ifdef SE_ATLAS
  se_rectangle = se_place(picture);
  se_uv = vec2(vertex.z, flipped ? 1.0 - vertex.w : vertex.w);
  shows = shows || picture >= 0;
#endif
#endif
  gl_Position = shows ? se_toClip * vec4(place, 0, 1) : vec4(2, 2, 2, 1);
}`;

/** `se_width` is half the stroke in device pixels, and a device pixel in cell sizes. */
export const nearFragment = `
uniform vec4 se_stroke;
uniform vec2 se_width;
${varyings('in')}
#ifdef SE_ATLAS
${atlasColor}
#endif
${output}
void main() {
#if defined(SE_OUTLINE)
  se_write(vec4(se_stroke.rgb, se_stroke.a * clamp(se_width.x + 0.5 - abs(se_side), 0.0, 1.0)));
#elif defined(SE_ATLAS)
  se_write(se_over(se_picture(se_rectangle, se_uv), se_color));
#else
  se_write(se_color);
#endif
}`;

/** From afar, one triangle shows the window of cells itself. */
export const farVertex = `${seedName}
uniform mat4 se_toClip;
uniform mat3x2 se_toWindow;
uniform vec2 se_half;
out vec2 se_at;
void main() {
  vec2 clip = vec2(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1);
#ifdef SE_IDS
  se_at = se_half * (clip + 1.0);
#else
  se_at = se_toWindow * vec3(clip, 1);
#endif
  gl_Position = vec4(clip, se_toClip[3].z, 1);
}`;

/** Its ids are pixels, since cells are too many to number. A picture shows as its middle. */
export const farFragment = `
uniform float se_shift;
in vec2 se_at;
int se_instance;
${cellPaint}
#ifdef SE_ATLAS
${atlasColor}
#endif
${output}
void main() {
  se_instance = int(se_at.x) | int(se_at.y) << 16;
  int picture;
  vec4 color = se_paint(ivec2(se_at.x - se_shift * float(int(se_at.y) & 1), se_at.y), picture);
#ifdef SE_ATLAS
  color = se_over(se_picture(se_place(picture), vec2(0.5)), color);
#endif
  se_write(color);
}`;
