/** Links as a phone does: over several frames, within tight limits, and with uniform arrays trimmed. */
export function limitLinking({ patch, offer, native }) {
  const GL = WebGL2RenderingContext;
  const COMPLETION_STATUS_KHR = 0x91b1;
  const FRAMES = 3;
  /** By program: its two sources without their comments, and how its linking went. */
  const links = new WeakMap();

  offer('KHR_parallel_shader_compile', () => ({ COMPLETION_STATUS_KHR }));

  patch('linkProgram', function (real, program) {
    const link = { isDone: false, vertex: '', fragment: '' };
    for (const shader of native(this).getAttachedShaders(program) ?? []) {
      const isVertex = native(this).getShaderParameter(shader, GL.SHADER_TYPE) === GL.VERTEX_SHADER;
      link[isVertex ? 'vertex' : 'fragment'] = native(this)
        .getShaderSource(shader)
        .replace(/\/\/.*|\/\*[^]*?\*\//g, '');
    }
    links.set(program, link);
    const wait = (frames) =>
      frames ? requestAnimationFrame(() => wait(frames - 1)) : (link.isDone = true);
    wait(FRAMES);
    real();
  });

  patch('getProgramParameter', function (real, program, name) {
    const link = links.get(program);
    if (link && name === COMPLETION_STATUS_KHR) return link.isDone || this.isContextLost();
    if (!link || name !== GL.LINK_STATUS) return real();
    link.isDone = true;
    return real() && !(link.excess ??= excessOf(this, program, link));
  });
  patch('getProgramInfoLog', (real, program) => links.get(program)?.excess || real());

  patch('getActiveUniform', function (real, program, index) {
    const info = real();
    if (!info?.name.endsWith('[0]') || isInBlock(this, program, index)) return info;
    const { name, type, size } = info;
    return { name, type, size: Math.min(size, usedLength(links.get(program), name)) };
  });

  const isInBlock = (gl, program, index) =>
    native(gl).getActiveUniforms(program, [index], GL.UNIFORM_BLOCK_INDEX)[0] >= 0;

  /** One more than the highest index, if the shaders read the array at written-out numbers only. */
  function usedLength({ vertex, fragment }, path) {
    const [, name] = /(\w+)\[0]$/.exec(path);
    const code = `${vertex}\n${fragment}`.replace(/\bstruct\b[^}]*}|\buniform\b[^;]*;/g, '');
    const uses = [...code.matchAll(RegExp(`\\b${name}\\b(?:\\[(\\d+)])?`, 'g'))];
    return Math.max(1, ...uses.map(([, index]) => Number(index ?? Infinity) + 1));
  }

  /** What a linked program has too many of, or ''. */
  function excessOf(gl, program, link) {
    const count = (name) => Array(native(gl).getProgramParameter(program, name)).keys();
    const limit = (name) => gl.getParameter(GL[name]);
    for (const index of count(GL.ACTIVE_UNIFORM_BLOCKS)) {
      const size = GL.UNIFORM_BLOCK_DATA_SIZE;
      const bytes = native(gl).getActiveUniformBlockParameter(program, index, size);
      if (bytes > limit('MAX_UNIFORM_BLOCK_SIZE')) return 'A uniform block is too large.';
    }
    const uniforms = [...count(GL.ACTIVE_UNIFORMS)]
      .filter((index) => !isInBlock(gl, program, index))
      .map((index) => gl.getActiveUniform(program, index));
    for (const stage of ['vertex', 'fragment']) {
      let [vectors, samplers] = [0, 0];
      for (const { name, type, size } of uniforms) {
        if (!RegExp(`\\b${name.split(/\W/)[0]}\\b`).test(link[stage])) continue;
        const typeName = TYPE_NAMES.get(type);
        if (typeName.includes('SAMPLER')) samplers += size;
        else vectors += size * Number(/MAT(\d)/.exec(typeName)?.[1] ?? 1);
      }
      if (vectors > limit(`MAX_${stage.toUpperCase()}_UNIFORM_VECTORS`))
        return `The ${stage} shader has too many uniforms.`;
      if (samplers > limit('MAX_TEXTURE_IMAGE_UNITS'))
        return `The ${stage} shader has too many samplers.`;
    }
    return fitsVaryings(gl, link) ? '' : 'The shaders have too many varyings.';
  }

  const TYPE_NAMES = new Map(Object.entries(GL).map(([name, value]) => [value, name]));

  /** WebGL cannot list varyings, so this links a copy in which those that the phone lacks are taken. */
  function fitsVaryings(limited, { vertex, fragment }) {
    const most = limited.getParameter(GL.MAX_VARYING_VECTORS);
    const outputs = vertex.match(/\bout\b[^;()]*;/g)?.join('') ?? '';
    if (!/\[|mat/.test(outputs) && outputs.split(/[,;]/).length <= most) return true;
    const gl = native(limited);
    const spare = gl.getParameter(GL.MAX_VARYING_VECTORS) - most;
    if (spare <= 0) return true;
    const program = gl.createProgram();
    for (const [type, text, way, use] of [
      [GL.VERTEX_SHADER, vertex, 'out', 'taken[i] = gl_Position'],
      [GL.FRAGMENT_SHADER, fragment, 'in', 'if (taken[i].x > 1.0) discard'],
    ]) {
      const shader = gl.createShader(type);
      gl.shaderSource(
        shader,
        `${text.replace(/\bmain\b/g, 'innerMain')}
        ${way} highp vec4 taken[${spare}];
        void main() { innerMain(); for (int i = 0; i < ${spare}; i++) ${use}; }`,
      );
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      gl.deleteShader(shader);
    }
    gl.linkProgram(program);
    const fits = gl.getProgramParameter(program, GL.LINK_STATUS);
    gl.deleteProgram(program);
    return fits;
  }
}
