// Draws that cannot share their setup, and other shapes of scene that nothing was tuned to.
import { createContext, createProgram, createVertices, start } from '../shared/raw.js';
import { canvasTag, clearTag, mount, programTag, startTags } from '../shared/tags.js';
import { ratio } from '../shared/targets.js';
import { corners, drawTag, randomTriangles, shaders } from '../shared/triangles.js';

const DEPTH = 100;
const textured = {
  ...shaders,
  fragment: `uniform vec4 tint; uniform sampler2D image; out vec4 color;
    void main() { color = tint * texture(image, vec2(0.5)); }`,
};
const distinct = (index) => ({
  ...shaders,
  fragment: shaders.fragment.replace(
    '= tint',
    `= vec4(tint.rgb * ${(1 - index / 1000).toFixed(3)}, 1)`,
  ),
});
const cornersOf = (index) => corners.map((value) => value * (1 + (index % 7) / 7));
const texelOf = (index) => [255, 255 - (index % 128), 255, 255];
const bufferTag = (numbers) =>
  `<vertex-buffer name="position">${numbers.join(' ')}</vertex-buffer>`;

/** For each kind: the markup before each draw, and the same in raw WebGL2, as a function that binds it. */
const kinds = {
  buffers: {
    markup: (draw, index) => bufferTag(cornersOf(index)) + draw,
    raw(gl, index) {
      const { vertexArray } = createVertices(gl, new Float32Array(cornersOf(index)), 2);
      return () => gl.bindVertexArray(vertexArray);
    },
  },
  textures: {
    shaders: textured,
    markup: (draw, index) =>
      `<texture-2d name="image" width="1" height="1">${texelOf(index)}</texture-2d>${draw}`,
    raw(gl, index) {
      const texture = gl.createTexture();
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texImage2D(
        gl.TEXTURE_2D,
        0,
        gl.RGBA,
        1,
        1,
        0,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        new Uint8Array(texelOf(index)),
      );
      return () => gl.bindTexture(gl.TEXTURE_2D, texture);
    },
  },
  programs: {
    markup: (draw, index) => programTag(distinct(index), draw),
    raw(gl, index) {
      const program = createProgram(gl, distinct(index));
      const locations = locationsIn(gl, program);
      return () => (gl.useProgram(program), locations);
    },
  },
  nested: {
    markup: (draw, index) =>
      `<draw-group>${draw}${'</draw-group>'.repeat((index + 1) % DEPTH ? 0 : DEPTH)}`,
    raw: () => () => {},
  },
};

const locationsIn = (gl, program) =>
  ['offset', 'tint'].map((name) => gl.getUniformLocation(program, name));

/** Moves 1% of the triangles, or one. */
const animate = (triangles, move, draw) => (frame) => {
  for (
    let index = frame % Math.min(100, triangles.length);
    frame && index < triangles.length;
    index += 100
  ) {
    move(index, triangles[(index + frame) % triangles.length].offset);
  }
  draw();
};

const raw = {
  setUp({ kind, triangles }) {
    const gl = createContext();
    const common = locationsIn(gl, createProgram(gl, kinds[kind].shaders ?? shaders));
    createVertices(gl, new Float32Array(corners), 2);
    const items = triangles.map((triangle, index) => ({
      ...triangle,
      bind: kinds[kind].raw(gl, index),
    }));
    function draw() {
      gl.clear(gl.COLOR_BUFFER_BIT);
      for (const { bind, offset, tint } of items) {
        const locations = bind() ?? common;
        gl.uniform2f(locations[0], offset[0], offset[1]);
        gl.uniform4f(locations[1], tint[0], tint[1], tint[2], tint[3]);
        gl.drawArrays(gl.TRIANGLES, 0, 3);
      }
    }
    return start(
      [gl.canvas],
      animate(triangles, (index, offset) => (items[index].offset = offset), draw),
    );
  },
};

const ours = {
  library: 'ours',
  setUp({ kind, triangles }) {
    const draws = triangles.map((triangle, index) => kinds[kind].markup(drawTag(triangle), index));
    const [canvas] = mount(
      canvasTag(
        clearTag + programTag(kinds[kind].shaders ?? shaders, bufferTag(corners) + draws.join('')),
      ),
    );
    const offsets = canvas.querySelectorAll('[name=offset]');
    return startTags(
      [canvas],
      animate(
        triangles,
        (index, offset) => (offsets[index].value = offset),
        () => canvas.draw(),
      ),
    );
  },
};

const sizes = { buffers: 500, textures: 500, programs: 10, nested: 500 };
const cases = Object.fromEntries(
  Object.entries(sizes).flatMap(([kind, least]) =>
    [least, least * 10].map((count) => [`${kind}-${count}`, { kind, count, framesPerTurn: 3 }]),
  ),
);

export default {
  title: 'Draws that each have their own buffer, texture or program, or that nest 100 deep',
  cases,
  input: ({ count }) => ({ triangles: randomTriangles(count) }),
  contestants: { raw, ours },
  targets: Object.entries(sizes).flatMap(([kind, least]) => [
    {
      claim: `${kind}: whole frame, ours ÷ raw`,
      measure: ratio(`${kind}-${least * 10}`, 'frame', 'ours', 'raw'),
      atMost: 1.15,
    },
    {
      claim: `${kind}: set-up a draw, ten times as many ÷ few`,
      measure: (results) =>
        results(`${kind}-${least * 10}`, 'ours').setUp /
        10 /
        results(`${kind}-${least}`, 'ours').setUp,
      atMost: 1.3,
    },
  ]),
};
