import { seededNumbers } from '../shared/random.js';
import { createContext, createProgram, createVertices, start } from '../shared/raw.js';
import { dots, white } from '../shared/shaders.js';
import { canvasTag, clearTag, mount, programTag, startTags } from '../shared/tags.js';
import { levelWithRaw } from '../shared/targets.js';

/** A particle is its place in `xy` and its velocity in `zw`. */
const drift = {
  vertex: `
    in vec4 position;
    out vec4 nextPosition;
    void main() {
      nextPosition = vec4(mod(position.xy + position.zw * 0.01 + 1.0, 2.0) - 1.0, position.zw);
    }`,
  fragment: white,
};

const raw = {
  setUp({ particles, count }) {
    const gl = createContext();
    const driftProgram = createProgram(gl, drift, ['nextPosition']);
    const dotsProgram = createProgram(gl, dots);
    const pair = [0, 1].map(() => createVertices(gl, particles, 4, gl.DYNAMIC_COPY));
    gl.bindBuffer(gl.ARRAY_BUFFER, null);
    gl.bindVertexArray(pair[0].vertexArray);
    return start([gl.canvas], () => {
      gl.useProgram(driftProgram);
      gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, pair[1].buffer);
      gl.enable(gl.RASTERIZER_DISCARD);
      gl.beginTransformFeedback(gl.POINTS);
      gl.drawArrays(gl.POINTS, 0, count);
      gl.endTransformFeedback();
      gl.disable(gl.RASTERIZER_DISCARD);
      gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, null);
      pair.reverse();

      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.useProgram(dotsProgram);
      gl.bindVertexArray(pair[0].vertexArray);
      gl.drawArrays(gl.POINTS, 0, count);
    });
  },
};

const ours = {
  library: 'ours',
  setUp({ particles }) {
    const drawPoints = `<vertex-buffer name="position" use="positions"></vertex-buffer>
      <draw-arrays mode="points"></draw-arrays>`;
    const [canvas] = mount(
      canvasTag(`<vertex-buffer id="positions" size="4"></vertex-buffer>
        <transform-feedback loop discard>
          <feedback-buffer name="nextPosition" use="positions"></feedback-buffer>
          ${programTag(drift, drawPoints)}
        </transform-feedback>
        ${clearTag}${programTag(dots, drawPoints)}`),
    );
    // Not `generate="random"`: both contestants must start from the same particles.
    canvas.querySelector('#positions').data = particles;
    return startTags([canvas], () => canvas.step());
  },
};

export default {
  title: 'Particles moved by transform feedback',
  cases: { '100k': { count: 100_000, framesPerTurn: 4 } },
  input: ({ count }) => ({ particles: new Float32Array(seededNumbers()(count * 4, -1, 1)) }),
  contestants: { raw, ours },
  targets: levelWithRaw('100k'),
};
