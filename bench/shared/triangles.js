// Small triangles, each a draw of its own with two uniforms.
import { seededNumbers } from './random.js';
import { createContext, createProgram, createVertices } from './raw.js';
import { canvasTag, clearTag, mount, programTag } from './tags.js';

export const corners = [-0.01, -0.01, 0.01, -0.01, 0, 0.01];

export const shaders = {
  vertex: `
    in vec2 position;
    uniform vec2 offset;
    void main() { gl_Position = vec4(position + offset, 0, 1); }`,
  fragment: `
    uniform vec4 tint;
    out vec4 color;
    void main() { color = tint; }`,
};

export function randomTriangles(count, numbers = seededNumbers()) {
  return Array.from({ length: count }, () => ({
    offset: numbers(2, -1, 1),
    tint: [...numbers(3, 0.2, 1), 1],
  }));
}

export const drawTag = ({ offset, tint }) =>
  '<draw-arrays>' +
  `<uniform-value name="offset" value="${offset.join(' ')}"></uniform-value>` +
  `<uniform-value name="tint" value="${tint.join(' ')}"></uniform-value>` +
  '</draw-arrays>';

/** `scope` names a tag to put round the draws. */
export function mountTriangles(triangles, scope) {
  const buffer = `<vertex-buffer name="position">${corners.join(' ')}</vertex-buffer>`;
  const draws = triangles.map(drawTag).join('');
  const program = programTag(shaders, buffer + (scope ? `<${scope}>${draws}</${scope}>` : draws));
  return mount(canvasTag(clearTag + program))[0];
}

/** Numbers a triangle in the flat array that `rawTriangles` draws: offset, then tint. */
export const stride = 6;

export const flatten = (triangles) =>
  new Float32Array(triangles.flatMap(({ offset, tint }) => [...offset, ...tint]));

export function rawTriangles() {
  const gl = createContext();
  const program = createProgram(gl, shaders);
  const offset = gl.getUniformLocation(program, 'offset');
  const tint = gl.getUniformLocation(program, 'tint');
  createVertices(gl, new Float32Array(corners), 2);
  return {
    canvas: gl.canvas,
    draw(values, count) {
      gl.clear(gl.COLOR_BUFFER_BIT);
      for (let at = 0; at < count * stride; at += stride) {
        gl.uniform2f(offset, values[at], values[at + 1]);
        gl.uniform4f(tint, values[at + 2], values[at + 3], values[at + 4], values[at + 5]);
        gl.drawArrays(gl.TRIANGLES, 0, 3);
      }
    },
  };
}
