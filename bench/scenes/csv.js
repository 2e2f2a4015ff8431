import { seededNumbers } from '../shared/random.js';
import { createContext, createProgram, createVertices, start } from '../shared/raw.js';
import { dots } from '../shared/shaders.js';
import { canvasTag, clearTag, mount, programTag, startTags } from '../shared/tags.js';

/** The file comes from memory, so that set-up time is that of reading it, and not of a network. */
function input({ rows }) {
  const numbers = seededNumbers();
  const lines = Array.from({ length: rows }, (_, row) => `place ${row},${numbers(2, -1, 1)}`);
  const file = new Blob([`name,x,y\n${lines.join('\n')}\n`], { type: 'text/csv' });
  return { url: URL.createObjectURL(file) };
}

/** Splits at line ends and commas, with no quoting, header search or checks: the floor. */
const raw = {
  async setUp({ url }) {
    const lines = (await (await fetch(url)).text()).trimEnd().split('\n');
    const count = lines.length - 1;
    const positions = new Float32Array(count * 2);
    for (let row = 0; row < count; row++) {
      const cells = lines[row + 1].split(',');
      positions[row * 2] = +cells[1];
      positions[row * 2 + 1] = +cells[2];
    }
    const gl = createContext();
    createProgram(gl, dots);
    createVertices(gl, positions, 2);
    return start([gl.canvas], () => {
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.drawArrays(gl.POINTS, 0, count);
    });
  },
};

const ours = {
  library: 'ours',
  setUp({ url }) {
    const content = `<vertex-buffer name="position" src="${url}" columns="x y"></vertex-buffer>
      <draw-arrays mode="points"></draw-arrays>`;
    const [canvas] = mount(canvasTag(clearTag + programTag(dots, content)));
    return startTags([canvas], () => canvas.draw());
  },
};

export default {
  title: 'Points from a CSV file; the set-up is the time to the first picture',
  cases: {
    '50k': { rows: 50_000, framesPerTurn: 2, setUps: 3 },
    '500k': { rows: 500_000, framesPerTurn: 1, setUps: 3 },
  },
  input,
  contestants: { raw, ours },
  targets: [
    {
      claim: 'set-up a row, 500k ÷ 50k',
      measure: (results) => results('500k', 'ours').setUp / 10 / results('50k', 'ours').setUp,
      atMost: 1.3,
    },
  ],
};
