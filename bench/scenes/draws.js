import { seededNumbers } from '../shared/random.js';
import { createContext, start, withVersion } from '../shared/raw.js';
import { startTags } from '../shared/tags.js';
import { ratio } from '../shared/targets.js';
import { aframe, aframeUsual, three, threeUsual } from '../shared/triangle-meshes.js';
import { corners, flatten, mountTriangles, randomTriangles } from '../shared/triangles.js';
import { rawTriangles, shaders, stride } from '../shared/triangles.js';

function input({ count }) {
  const numbers = seededNumbers();
  const triangles = randomTriangles(count, numbers);
  // Made beforehand, so that no contestant's garbage or time includes them.
  const places = randomTriangles(1009, numbers).map(({ offset }) => ({
    offset,
    text: offset.join(' '),
  }));

  /** A frame function that moves another 1% of the triangles, then draws. */
  const animate = (move, draw) => (frame) => {
    if (frame > 0) {
      for (let index = frame % 100; index < count; index += 100) {
        move(index, places[(index + frame) % places.length]);
      }
    }
    draw();
  };
  return { triangles, animate };
}

const ours = (setOffset) => ({
  library: 'ours',
  setUp({ triangles, animate }) {
    const canvas = mountTriangles(triangles);
    const offsets = [...canvas.querySelectorAll('[name=offset]')];
    const move = (index, place) => setOffset(offsets[index], place);
    return startTags(
      [canvas],
      animate(move, () => canvas.draw()),
    );
  },
});

const raw = {
  setUp({ triangles, count, animate }) {
    const { canvas, draw } = rawTriangles();
    const values = flatten(triangles);
    const move = (index, { offset }) => values.set(offset, index * stride);
    return start(
      [canvas],
      animate(move, () => draw(values, count)),
    );
  },
};

/** One batched command, in the build that has no checks. */
const regl = {
  library: 'regl',
  setUp({ triangles, animate }, createREGL) {
    const gl = createContext();
    const regl = createREGL({ gl });
    const drawAll = regl({
      vert: withVersion(shaders.vertex),
      frag: withVersion(shaders.fragment),
      attributes: { position: corners },
      uniforms: { offset: regl.prop('offset'), tint: regl.prop('tint') },
      depth: { enable: false },
      count: 3,
    });
    const black = { color: [0, 0, 0, 1] };
    const draw = () => {
      regl.clear(black);
      drawAll(triangles);
    };
    const move = (index, { offset }) => (triangles[index].offset = offset);
    return start([gl.canvas], animate(move, draw));
  },
};

/** Buffers bound once, and the uniform setters called with no look-up by name. */
const twgl = {
  library: 'twgl',
  setUp({ triangles, animate }, twgl) {
    const gl = createContext();
    const program = twgl.createProgramInfo(gl, [shaders.vertex, shaders.fragment].map(withVersion));
    const buffers = twgl.createBufferInfoFromArrays(gl, {
      position: { numComponents: 2, data: corners },
    });
    const { offset: setOffset, tint: setTint } = program.uniformSetters;
    gl.useProgram(program.program);
    twgl.setBuffersAndAttributes(gl, program, buffers);
    const typed = triangles.map(({ offset, tint }) => ({
      offset: new Float32Array(offset),
      tint: new Float32Array(tint),
    }));
    const draw = () => {
      gl.clear(gl.COLOR_BUFFER_BIT);
      for (const { offset, tint } of typed) {
        setOffset(offset);
        setTint(tint);
        twgl.drawBufferInfo(gl, buffers);
      }
    };
    const move = (index, { offset }) => typed[index].offset.set(offset);
    return start([gl.canvas], animate(move, draw));
  },
};

const perDraw = (figure) => (results) =>
  results('50k', 'ours')[figure] / 10 / results('5k', 'ours')[figure];

export default {
  title: 'Separate draws with two uniforms each, 1% moving',
  cases: {
    '5k': { count: 5000, framesPerTurn: 5, setUps: 3, measuresCpu: true },
    '50k': { count: 50_000, framesPerTurn: 2, measuresCpu: true, only: ['raw', 'ours'] },
  },
  input,
  contestants: {
    raw,
    ours: ours((element, { offset }) => (element.value = offset)),
    'ours-attribute': ours((element, { text }) => element.setAttribute('value', text)),
    regl,
    twgl,
    three,
    'three-usual': threeUsual,
    aframe,
    'aframe-usual': aframeUsual,
  },
  targets: [
    { claim: 'script, ours ÷ raw', measure: ratio('5k', 'script', 'ours', 'raw'), atMost: 1.5 },
    ...['three', 'three-usual'].map((peer) => ({
      claim: `script, ${peer} ÷ ours`,
      measure: ratio('5k', 'script', peer, 'ours'),
      atLeast: 8,
    })),
    {
      claim: 'whole frame, ours ÷ raw',
      measure: ratio('5k', 'frame', 'ours', 'raw'),
      atMost: 1.15,
    },
    ...['aframe', 'aframe-usual'].map((peer) => ({
      claim: `set-up, ${peer} ÷ ours`,
      measure: ratio('5k', 'setUp', peer, 'ours'),
      atLeast: 3,
    })),
    {
      claim: 'heap, bytes a tag',
      measure: (results) => results('5k', 'ours').heapPerTag,
      atMost: 1000,
    },
    { claim: 'main-thread CPU a draw, 50k ÷ 5k', measure: perDraw('cpu'), atMost: 1.3 },
    { claim: 'whole frame a draw, 50k ÷ 5k', measure: perDraw('frame'), atMost: 1.3 },
  ],
};
