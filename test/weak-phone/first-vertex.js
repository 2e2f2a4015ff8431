/**
 * Offers WEBGL_provoking_vertex, which software renderers lack. Under its first-vertex convention
 * each line and triangle is drawn from indices that are turned so that its first vertex comes last.
 */
export function offerFirstVertex({ patch, offer, native }) {
  const GL = WebGL2RenderingContext;
  const CONSTANTS = { FIRST_VERTEX_CONVENTION_WEBGL: 0x8e4d, LAST_VERTEX_CONVENTION_WEBGL: 0x8e4e };
  const INDEX_ARRAYS = {
    [GL.UNSIGNED_BYTE]: Uint8Array,
    [GL.UNSIGNED_SHORT]: Uint16Array,
    [GL.UNSIGNED_INT]: Uint32Array,
  };
  const takesFirst = new WeakSet();

  offer('WEBGL_provoking_vertex', (gl) => {
    gl.canvas.addEventListener('webglcontextlost', () => takesFirst.delete(gl));
    return {
      ...CONSTANTS,
      provokingVertexWEBGL(mode) {
        if (!Object.values(CONSTANTS).includes(mode)) throw new RangeError(`No convention ${mode}`);
        takesFirst[mode === CONSTANTS.FIRST_VERTEX_CONVENTION_WEBGL ? 'add' : 'delete'](gl);
      },
    };
  });

  /** By mode: the places of the corners of primitive `i` among `n` vertices, the provoking one last. */
  const CORNERS = {
    [GL.LINES]: (i) => [2 * i + 1, 2 * i],
    [GL.LINE_STRIP]: (i) => [i + 1, i],
    [GL.LINE_LOOP]: (i, n) => [(i + 1) % n, i],
    [GL.TRIANGLES]: (i) => [3 * i + 1, 3 * i + 2, 3 * i],
    [GL.TRIANGLE_STRIP]: (i) => (i % 2 ? [i + 2, i + 1, i] : [i + 1, i + 2, i]),
    [GL.TRIANGLE_FAN]: (i) => [i + 2, 0, i + 1],
  };

  function drawTurned(gl, mode, vertices, restart, instances = 1) {
    const turned = [];
    for (let start = 0, end; start < vertices.length; start = end + 1) {
      end = vertices.indexOf(restart, start);
      if (end < 0) end = vertices.length;
      for (let i = 0; ; i++) {
        const corners = CORNERS[mode](i, end - start);
        if (!corners.every((place) => start + place < end)) break;
        for (const place of corners) turned.push(vertices[start + place]);
      }
    }
    const bound = gl.getParameter(GL.ELEMENT_ARRAY_BUFFER_BINDING);
    const buffer = gl.createBuffer();
    gl.bindBuffer(GL.ELEMENT_ARRAY_BUFFER, buffer);
    gl.bufferData(GL.ELEMENT_ARRAY_BUFFER, new Uint32Array(turned), GL.STREAM_DRAW);
    const plainMode = mode < GL.TRIANGLES ? GL.LINES : GL.TRIANGLES;
    gl.drawElementsInstanced(plainMode, turned.length, GL.UNSIGNED_INT, 0, instances);
    gl.bindBuffer(GL.ELEMENT_ARRAY_BUFFER, bound);
    gl.deleteBuffer(buffer);
  }

  const isTurned = (gl, mode) =>
    takesFirst.has(gl) &&
    mode !== GL.POINTS &&
    !gl.isContextLost() &&
    !native(gl).getParameter(GL.TRANSFORM_FEEDBACK_ACTIVE);

  for (const suffix of ['', 'Instanced']) {
    patch(`drawArrays${suffix}`, function (real, mode, first, count, instances) {
      if (!isTurned(this, mode)) return real();
      const vertices = new Uint32Array(count).map((_, i) => first + i);
      drawTurned(native(this), mode, vertices, -1, instances);
    });
    patch(`drawElements${suffix}`, function (real, mode, count, type, offset, instances) {
      if (!isTurned(this, mode)) return real();
      const vertices = new INDEX_ARRAYS[type](count);
      native(this).getBufferSubData(GL.ELEMENT_ARRAY_BUFFER, offset, vertices);
      drawTurned(native(this), mode, vertices, 256 ** vertices.BYTES_PER_ELEMENT - 1, instances);
    });
  }
}
