import { start } from '../shared/raw.js';
import { startTags } from '../shared/tags.js';
import { drawTag, flatten, mountTriangles, randomTriangles } from '../shared/triangles.js';
import { rawTriangles, stride } from '../shared/triangles.js';

/** More than a run has frames. */
const spareCount = 1000;

function input({ count }) {
  const triangles = randomTriangles(count + spareCount);
  return { triangles, spares: triangles.splice(count) };
}

const raw = {
  setUp({ triangles, spares, count }) {
    const { canvas, draw } = rawTriangles();
    const values = flatten([...triangles, ...spares]);
    return start([canvas], (frame) => {
      if (frame > 0) {
        const at = (count / 2 + frame - 1) * stride;
        values.copyWithin(at + stride, at, (count + frame - 1) * stride);
        values.set(spares[frame].offset, at);
        values.set(spares[frame].tint, at + 2);
      }
      draw(values, count + frame);
    });
  },
};

const ours = {
  library: 'ours',
  setUp({ triangles, spares, count }) {
    const canvas = mountTriangles(triangles);
    const middle = canvas.querySelectorAll('draw-arrays')[count / 2];
    return startTags([canvas], (frame) => {
      middle.insertAdjacentHTML('beforebegin', drawTag(spares[frame]));
      canvas.draw();
    });
  },
};

export default {
  title: 'One more draw each frame, in the middle of the rest',
  cases: { '5k': { count: 5000, framesPerTurn: 4 } },
  input,
  contestants: { raw, ours },
  targets: [
    {
      claim: 'commands compiled for one new draw',
      measure: (results) => results('5k', 'ours').compiled,
      atMost: 1,
    },
  ],
};
