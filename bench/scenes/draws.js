import { seededNumbers } from '../shared/random.js';
import { start } from '../shared/raw.js';
import { startTags } from '../shared/tags.js';
import { ratio } from '../shared/targets.js';
import { regl, twgl } from '../shared/triangle-draws.js';
import { aframe, aframeUsual, three, threeUsual } from '../shared/triangle-meshes.js';
import { flatten, mountTriangles, randomTriangles } from '../shared/triangles.js';
import { rawTriangles, stride } from '../shared/triangles.js';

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

const perDraw = (figure) => (results) =>
  results('50k', 'ours')[figure] / 10 / results('5k', 'ours')[figure];

export default {
  title: 'Separate draws with two uniforms each, 1% moving',
  cases: {
    '5k': { count: 5000, framesPerTurn: 10, setUps: 3, measuresCpu: true },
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
