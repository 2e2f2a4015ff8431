// The triangles in regl and twgl, as a draw each. A move may bring a new colour too.
import { createContext, start, withVersion } from './raw.js';
import { corners, shaders } from './triangles.js';

/** One batched command, in the build that has no checks. */
export const regl = {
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
    function move(index, { offset, tint }) {
      triangles[index].offset = offset;
      if (tint) triangles[index].tint = tint;
    }
    return start([gl.canvas], animate(move, draw));
  },
};

/** Buffers bound once, and the uniform setters called with no look-up by name. */
export const twgl = {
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
    function move(index, { offset, tint }) {
      typed[index].offset.set(offset);
      if (tint) typed[index].tint.set(tint);
    }
    return start([gl.canvas], animate(move, draw));
  },
};
