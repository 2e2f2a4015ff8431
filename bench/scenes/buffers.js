import { seededNumbers } from '../shared/random.js';
import { createContext, createProgram, createVertices, start } from '../shared/raw.js';
import { dots } from '../shared/shaders.js';
import { canvasTag, clearTag, mount, programTag, startTags } from '../shared/tags.js';

/** Versions of a buffer that differ in the same 1%, each ready in every form that is raced. */
function input({ length }) {
  const numbers = seededNumbers();
  const original = numbers(length, -1, 1);
  const offset = length / 2;
  const versions = Array.from({ length: 7 }, () => {
    const changed = numbers(length / 100, -1, 1);
    const all = original.toSpliced(offset, changed.length, ...changed);
    return {
      offset,
      changed: new Float32Array(changed),
      all: new Float32Array(all),
      text: all.join(' '),
    };
  });
  return { versionAt: (frame) => versions[frame % versions.length] };
}

const raw = (upload) => ({
  setUp({ versionAt, length }) {
    const gl = createContext();
    createProgram(gl, dots);
    createVertices(gl, versionAt(0).all, 2, gl.DYNAMIC_DRAW);
    return start([gl.canvas], (frame) => {
      upload(gl, versionAt(frame));
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.drawArrays(gl.POINTS, 0, length / 2);
    });
  },
});

const ours = (update, fill = update) => ({
  library: 'ours',
  setUp({ versionAt }) {
    const content = `<vertex-buffer name="position" size="2"></vertex-buffer>
      <draw-arrays mode="points"></draw-arrays>`;
    const [canvas] = mount(canvasTag(clearTag + programTag(dots, content)));
    const buffer = canvas.querySelector('vertex-buffer');
    fill(buffer, versionAt(0));
    return startTags([canvas], (frame) => {
      update(buffer, versionAt(frame));
      canvas.draw();
    });
  },
});

export default {
  title: 'A vertex buffer of 200 or 100,000 numbers, 1% changing, through each interface',
  cases: {
    small: { length: 200, framesPerTurn: 20 },
    large: { length: 100_000, framesPerTurn: 4 },
  },
  input,
  contestants: {
    raw: raw((gl, { offset, changed }) => gl.bufferSubData(gl.ARRAY_BUFFER, offset * 4, changed)),
    'raw-whole': raw((gl, { all }) => gl.bufferSubData(gl.ARRAY_BUFFER, 0, all)),
    'ours-text': ours((buffer, { text }) => (buffer.textContent = text)),
    'ours-attribute': ours((buffer, { text }) => buffer.setAttribute('data', text)),
    'ours-property': ours((buffer, { all }) => (buffer.data = all)),
    'ours-write': ours(
      (buffer, { offset, changed }) => buffer.write(offset, changed),
      // A copy, because writes may land in the array that was given.
      (buffer, { all }) => (buffer.data = all.slice()),
    ),
  },
  targets: [],
};
