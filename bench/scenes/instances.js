import { createContext, createProgram, createVertices, start } from '../shared/raw.js';
import { canvasTag, clearTag, mount, programTag, startTags } from '../shared/tags.js';
import { levelWithRaw } from '../shared/targets.js';

const square = [0, 0, 1, 0, 1, 1, 0, 1];

const shaders = (count) => ({
  vertex: `
    in vec2 position;
    uniform int shift;
    flat out vec4 tint;
    void main() {
      const int columns = ${Math.ceil(Math.sqrt(count))};
      ivec2 cell = ivec2(gl_InstanceID % columns, gl_InstanceID / columns);
      tint = vec4(vec2((cell + shift) & 63) / 63.0, 1, 1);
      gl_Position = vec4((vec2(cell) + position) * 2.0 / float(columns) - 1.0, 0, 1);
    }`,
  fragment: 'flat in vec4 tint; out vec4 color; void main() { color = tint; }',
});

const raw = {
  setUp({ count }) {
    const gl = createContext();
    const shift = gl.getUniformLocation(createProgram(gl, shaders(count)), 'shift');
    createVertices(gl, new Float32Array(square), 2);
    return start([gl.canvas], (frame) => {
      gl.uniform1i(shift, frame);
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.drawArraysInstanced(gl.TRIANGLE_FAN, 0, 4, count);
    });
  },
};

const ours = {
  library: 'ours',
  setUp({ count }) {
    const draw = `<vertex-buffer name="position">${square}</vertex-buffer>
      <uniform-value name="shift" value="0"></uniform-value>
      <instanced-draw mode="triangle-fan" instances="${count}"></instanced-draw>`;
    const [canvas] = mount(canvasTag(clearTag + programTag(shaders(count), draw)));
    const shift = canvas.querySelector('uniform-value');
    return startTags([canvas], (frame) => {
      shift.value = frame;
      canvas.draw();
    });
  },
};

export default {
  title: 'Instances of one square',
  cases: {
    '5m': { count: 5_000_000, framesPerTurn: 5, needsGpu: true },
    '50k': { count: 50_000, framesPerTurn: 1 },
  },
  contestants: { raw, ours },
  targets: ['5m', '50k'].flatMap(levelWithRaw),
};
