import { canvasTag, clearTag, mount, programTag, startTags } from '../shared/tags.js';
import { ratio } from '../shared/targets.js';
import { corners, drawTag, shaders } from '../shared/triangles.js';

const buffer = `<vertex-buffer name="position">${corners.join(' ')}</vertex-buffer>`;

/** A grid of triangles, as numbers and as the expressions that give the same. */
const triangleAt = (i) => ({
  offset: [(i % 100) / 64 - 0.75, Math.floor(i / 100) / 32 - 0.75],
  tint: [(i % 16) / 16, 0.5, 1, 1],
});
const repeated = {
  offset: ['calc(vec2(i % 100 / 64, floor(i / 100) / 32) - 0.75)'],
  tint: ['calc(vec4(i % 16 / 16, 0.5, 1, 1))'],
};

function start(markup) {
  const [canvas] = mount(canvasTag(clearTag + programTag(shaders, buffer + markup)));
  return startTags([canvas], () => canvas.draw());
}

const contestants = {
  'written out': {
    library: 'ours',
    setUp: ({ triangles }) => start(triangles.map(drawTag).join('')),
  },
  'for-each': {
    library: 'ours',
    setUp: ({ triangles }) =>
      start(
        `<for-each count="${triangles.length}"><template>${drawTag(repeated)}</template></for-each>`,
      ),
  },
};

export default {
  title: 'A list of 5,000 draws, against the same tags written out',
  cases: { draws: { count: 5000, framesPerTurn: 4, setUps: 3 } },
  input: ({ count }) => ({ triangles: Array.from({ length: count }, (_, i) => triangleAt(i)) }),
  contestants,
  targets: [
    ['setUp', 'set-up', 1.2],
    ['frame', 'whole frame', 1.1],
  ].map(([figure, words, atMost]) => ({
    claim: `${words}, for-each ÷ written out`,
    measure: ratio('draws', figure, 'for-each', 'written out'),
    atMost,
  })),
};
