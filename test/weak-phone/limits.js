/** Lowers the real context's limits and extensions to a weak phone's, and refuses what passes them. */
export function limitContext({ patch, refuse }) {
  const GL = WebGL2RenderingContext;
  const SIDE = 4096;
  const POINT = 64;
  const LIMITS = new Map([
    [GL.MAX_TEXTURE_SIZE, SIDE],
    [GL.MAX_CUBE_MAP_TEXTURE_SIZE, SIDE],
    [GL.MAX_RENDERBUFFER_SIZE, SIDE],
    [GL.MAX_VIEWPORT_DIMS, Int32Array.of(SIDE, SIDE)],
    [GL.ALIASED_POINT_SIZE_RANGE, Float32Array.of(1, POINT)],
    [GL.UNIFORM_BUFFER_OFFSET_ALIGNMENT, 256],
    // The least that WebGL2 allows.
    [GL.MAX_3D_TEXTURE_SIZE, 256],
    [GL.MAX_ARRAY_TEXTURE_LAYERS, 256],
    [GL.MAX_DRAW_BUFFERS, 4],
    [GL.MAX_COLOR_ATTACHMENTS, 4],
    [GL.MAX_SAMPLES, 4],
    [GL.MAX_VERTEX_ATTRIBS, 16],
    [GL.MAX_VARYING_VECTORS, 15],
    [GL.MAX_VERTEX_UNIFORM_VECTORS, 256],
    [GL.MAX_FRAGMENT_UNIFORM_VECTORS, 224],
    [GL.MAX_TEXTURE_IMAGE_UNITS, 16],
    [GL.MAX_VERTEX_TEXTURE_IMAGE_UNITS, 16],
    [GL.MAX_COMBINED_TEXTURE_IMAGE_UNITS, 32],
    [GL.MAX_UNIFORM_BLOCK_SIZE, 16384],
    [GL.MAX_UNIFORM_BUFFER_BINDINGS, 24],
  ]);
  // The browser itself refuses all that needs an extension which was never turned on.
  const KEPT = /color_buffer_half_float|anisotropic|texture_(etc|astc)|lose_context|debug_renderer/;

  patch('getParameter', (real, name) => LIMITS.get(name) ?? real());
  patch('getExtension', (real, name) => (KEPT.test(name) ? real() : null));
  patch('getSupportedExtensions', (real) => real()?.filter((name) => KEPT.test(name)));
  patch('getInternalformatParameter', (real) => real()?.filter((samples) => samples <= 4));

  /** `faultOf` gives what is wrong with a call's arguments, if anything. */
  const guard = (method, faultOf) =>
    patch(method, (real, ...args) => {
      const fault = faultOf(...args);
      return fault ? refuse(`${method}: ${fault}`) : real();
    });
  const past = (limit, ...numbers) =>
    Math.max(...numbers) > limit && `${numbers.join(' × ')} is past ${limit}`;
  const pastVolume = (target, width, height, depth) =>
    past(256, depth) || past(target === GL.TEXTURE_3D ? 256 : SIDE, width, height);

  guard('texStorage2D', (...args) => past(SIDE, args[3], args[4]));
  guard('texStorage3D', (target, _levels, _format, ...size) => pastVolume(target, ...size));
  guard('texImage3D', (target, _level, _format, ...size) => pastVolume(target, ...size));
  guard('texImage2D', (...args) => {
    if (args.length > 6) return past(SIDE, args[3], args[4]);
    const { naturalWidth, naturalHeight, videoWidth, videoHeight, width, height } = args[5];
    return past(SIDE, naturalWidth ?? videoWidth ?? width, naturalHeight ?? videoHeight ?? height);
  });
  guard('renderbufferStorage', (_target, _format, ...size) => past(SIDE, ...size));
  guard(
    'renderbufferStorageMultisample',
    (_target, samples, _format, ...size) => past(4, samples) || past(SIDE, ...size),
  );
  guard('drawBuffers', (buffers) => past(4, buffers.length));
  guard('activeTexture', (unit) => past(32, unit - GL.TEXTURE0 + 1));
  guard('enableVertexAttribArray', (location) => past(16, location + 1));
  guard(
    'bindBufferRange',
    (target, _index, _buffer, offset) =>
      target === GL.UNIFORM_BUFFER && offset % 256 && `${offset} is no multiple of 256`,
  );

  // GL clamps these in silence.
  patch('viewport', (real, x, y, width, height) =>
    real(x, y, Math.min(width, SIDE), Math.min(height, SIDE)),
  );
  patch('shaderSource', (real, shader, text) => {
    if (!text.includes('gl_PointSize')) return real();
    const main = `void main() { unclampedMain(); gl_PointSize = min(gl_PointSize, ${POINT}.0); }`;
    return real(shader, `${text.replace(/\bmain\b/g, 'unclampedMain')}\n${main}`);
  });

  // A browser shrinks a drawing buffer that is too large, which would crop the picture.
  for (const name of ['drawingBufferWidth', 'drawingBufferHeight']) {
    const { get } = Object.getOwnPropertyDescriptor(GL.prototype, name);
    Object.defineProperty(GL.prototype, name, {
      get() {
        return Math.min(get.call(this), SIDE);
      },
    });
  }
  for (const method of ['drawArrays', 'drawElements'].flatMap((it) => [it, `${it}Instanced`])) {
    patch(method, function (real) {
      const fault = past(SIDE, this.canvas.width, this.canvas.height);
      return fault ? refuse(`${method}: the canvas of ${fault}`) : real();
    });
  }
}
