// What the subjects' scenes are made of.
import { programTag } from '../../shared/tags.js';
import { corners, shaders } from '../../shared/triangles.js';

/** The side of the canvas. */
export const size = 256;

/** From 0 to 1: scattered by `index`, and different on every turn. */
export const scatter = (index, turn = 0) =>
  Math.round(((index * 0.618034 + turn * 0.1137) % 1) * 1000) / 1000;
export const pixel = (index, turn) => Math.round(scatter(index, turn) * 2400) / 10;
export const pixelPair = (index, turn) => [pixel(index, turn), pixel(index * 0.37 + 5)];
export const clipPair = (index, turn) =>
  [scatter(index, turn), scatter(index * 0.37 + 5)].map((x) => Math.round(x * 2000 - 1000) / 1000);
export const color = (index, turn) => [scatter(index, turn), 0.5, 1, 1];
export const either =
  (...choices) =>
  (index, turn) =>
    choices[(index + turn) % choices.length];
export const times = (length, make) => Array.from({ length }, (_, index) => make(index));

export const tag = (name, attributes = '', content = '') =>
  `<${name} ${attributes}>${content}</${name}>`;
export const holder = (items, name = 'draw-group', attributes = '') =>
  tag(name, `class="holder" ${attributes}`, items);
export const uniform = (name, value) => tag('uniform-value', `name="${name}" value="${value}"`);
export const place = (index) => uniform('offset', clipPair(index).join(' '));

export const geometry = tag('vertex-buffer', 'name="position" size="2"', corners.join(' '));

/** A program that draws small triangles, with some of its shaders replaced. */
export const program = (content, others) =>
  programTag({ ...shaders, ...others }, geometry + uniform('tint', 'white') + content);
export const inProgram =
  (others, before = '') =>
  (items) =>
    program(before + holder(items), others);
export const draw = (index, content = '') => tag('draw-arrays', '', place(index) + content);

export const sampling = (type, coordinates) => ({
  fragment: `uniform vec4 tint; uniform ${type} image; out vec4 color;
    void main() { color = tint * texture(image, ${coordinates}); }`,
});

export const transformed = {
  vertex: `in vec3 position; uniform mat4 u_modelViewProjection;
    void main() { gl_Position = u_modelViewProjection * vec4(position, 1); }`,
};

export const fill = (value) => `out vec4 color; void main() { color = vec4(${value}, 0.5, 1, 1); }`;

/** A block that draws a flat colour to the target `id`. */
export const flatTarget = (id, side, attributes = '') =>
  tag(
    'render-targets',
    `width="${side}" height="${side}" ${attributes}`,
    tag('color-target', `id="${id}"`) + tag('clear-buffers', 'color="teal"'),
  );
