import { authorName } from '../../glsl/names.js';
import type { TypedArray, TypedArrayClass } from '../../values/number-lists.js';
import type { Device } from '../device.js';
import { type Call, call, type Column, isDraw, type Recording } from './recording.js';
import { encodeTexels, isSrgb, sizeAt, TexelReader, TEXTURE_TARGETS } from './texels.js';

/** The most that a recording reads back. A texel takes 16 bytes. */
export const MOST_BYTES = 512 * 2 ** 20;

/** What the scene knows of a GL object. */
export interface Owner {
  name?: string;
  cause: object;
  /** For a buffer: what its numbers are, and how many of them count. */
  Type?: TypedArrayClass;
  bytes?: number;
  /** The frame draws all of it anew, so its contents need no copying. */
  redrawn?: boolean;
}

/** Calls that leave no mark on the picture, or whose work the setup does. */
const NEEDLESS = /^(get|check|create|delete|texStorage|fence|flush|readPixels|(begin|end)Query)/;
const SAMPLING = {
  TEXTURE_MIN_FILTER: 0x2702,
  TEXTURE_MAG_FILTER: 0x2601,
  TEXTURE_WRAP_S: 0x2901,
  TEXTURE_WRAP_T: 0x2901,
  TEXTURE_WRAP_R: 0x2901,
  TEXTURE_COMPARE_MODE: 0,
  TEXTURE_COMPARE_FUNC: 0x203,
  TEXTURE_MIN_LOD: -1000,
  TEXTURE_MAX_LOD: 1000,
};
const ANISOTROPY = 0x84fe;
const range = (length: number): number[] => Array.from({ length }, (_, i) => i);

/** Asks a context what the objects of a frame are now, and writes the calls that would make them. */
export class Recorder {
  private readonly gl: WebGL2RenderingContext;
  private readonly reader: TexelReader;
  private readonly recording: Recording;
  private readonly declared = new Set<unknown>();
  private readonly uses = new Map<string, number>();
  private readonly inputs = new Map<unknown, Map<number, string>>();
  private readonly pointers = new Map<unknown, [number, WebGLBuffer, Omit<Column, 'name'>][]>();
  private readonly indexTypes = new Map<unknown, TypedArrayClass>();
  private bytes = 0;
  private cause?: object;

  constructor(
    private readonly device: Device,
    private readonly owners: Map<object, Owner>,
    { width, height }: { width: number; height: number },
  ) {
    const gl = (this.gl = device['context']);
    const { alpha, antialias, depth, stencil } = gl.getContextAttributes()!;
    this.reader = new TexelReader(gl);
    this.recording = {
      width,
      height,
      attributes: { alpha, antialias, depth, stencil },
      setup: [],
      frame: [],
      names: new Map(),
      buffers: new Map(),
      textures: new Map(),
    };
  }

  /** `calls` must be a cold frame that followed one just like it, and so ends as it began. */
  record(calls: Call[]): Recording {
    const { gl, device, recording } = this;
    const extensions = [...device['extensions']]
      .filter(([name, found]) => found && !/parallel|timer|compress/.test(name))
      .map(([name]) => call('getExtension', name));
    recording.setup.push([...extensions, call('pixelStorei', gl.UNPACK_ALIGNMENT, 1)]);
    recording.frame = [
      ...this.lingeringState(),
      ...calls.filter(({ name }) => !NEEDLESS.test(name)),
    ];
    device.forgetState();
    device.fixedState.discard(false);
    try {
      this.declareAll();
      // What only a simulation reads is no part of this picture, but is worth a look.
      const needed = recording.setup.length;
      for (const object of this.owners.keys()) this.declare(object);
      recording.setup.length = needed;
    } finally {
      this.reader.release();
      gl.bindVertexArray(null);
      gl.bindBuffer(gl.COPY_READ_BUFFER, null);
      device.forgetState();
    }
    return recording;
  }

  /** What even a cold frame takes as set. */
  private lingeringState(): Call[] {
    const { gl } = this;
    const calls = this.device.bindings['samplers'].flatMap((sampler, unit) =>
      sampler && gl.isSampler(sampler) ? [call('bindSampler', unit, sampler)] : [],
    );
    if (gl.isEnabled(gl.RASTERIZER_DISCARD)) calls.push(call('enable', gl.RASTERIZER_DISCARD));
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
    if (gl.getParameter(gl.DRAW_BUFFER0) === gl.NONE)
      calls.push(
        call('bindFramebuffer', gl.DRAW_FRAMEBUFFER, null),
        call('drawBuffers', [gl.NONE]),
      );
    return calls;
  }

  private declareAll(): void {
    const { frame, buffers, names } = this.recording;
    const seen = new Set<unknown>();
    let program, array;
    for (const { name, args } of frame) {
      if (name === 'bindVertexArray') array = args[0];
      if (name.startsWith('drawElements'))
        this.indexTypes.set(
          array,
          [Uint8Array, Uint16Array, Uint32Array][((args[2] as number) & 7) >> 1],
        );
    }
    for (const each of frame) {
      this.cause = each.cause;
      each.args.forEach((arg) => this.declare(arg));
      if (each.name === 'useProgram') program = each.args[0];
      if (each.name === 'bindVertexArray') array = each.args[0];
      const pair = `${names.get(program)} ${names.get(array)}`;
      if (!isDraw(each) || seen.has(pair)) continue;
      seen.add(pair);
      for (const [location, buffer, layout] of this.pointers.get(array) ?? []) {
        const { columns } = buffers.get(buffer)!;
        const name = this.inputs.get(program)?.get(location);
        if (name && !columns.some((column) => column.name === name))
          columns.push({ name, ...layout });
      }
    }
  }

  /** Gives an object a JavaScript name of its own, such as `positionBuffer2`. */
  private name(
    object: unknown,
    kind: string,
    hint = this.owners.get(object as object)?.name,
  ): void {
    const words = `${hint ?? ''} ${kind}`.match(/[A-Za-z][A-Za-z\d]*/g)!;
    const stem = words
      .map((word, i) => (i ? word[0].toUpperCase() : word[0].toLowerCase()) + word.slice(1))
      .join('');
    const count = (this.uses.get(stem) ?? 0) + 1;
    this.uses.set(stem, count);
    this.recording.names.set(object, count > 1 ? stem + count : stem);
  }

  private made(result: unknown, kind: string, hint: string | undefined, making: Call): Call {
    this.name(result, kind, hint);
    return { ...making, result };
  }

  private spend(bytes: number): void {
    if ((this.bytes += bytes) <= MOST_BYTES) return;
    throw new RangeError(
      `Reading this scene's buffers and textures takes over ${MOST_BYTES / 2 ** 20} MiB. Make them or the canvas smaller.`,
    );
  }

  private declare(object: unknown, indices?: TypedArrayClass): void {
    if (!object || typeof object !== 'object' || this.declared.has(object)) return;
    const kind = /^\[object WebGL(\w+?)(Object)?\]$/.exec(
      Object.prototype.toString.call(object),
    )?.[1];
    if (!kind || kind === 'UniformLocation') return;
    this.declared.add(object);
    this.name(object, kind);
    const makers: Record<string, () => Call[]> = {
      Program: () => this.program(object),
      Buffer: () => this.buffer(object, indices),
      VertexArray: () => this.vertexArray(object),
      Texture: () => this.texture(object),
      Sampler: () =>
        this.sampling('sampler', object, (key) => this.gl.getSamplerParameter(object, key)),
      Renderbuffer: () => this.renderbuffer(object),
      Framebuffer: () => this.framebuffer(object),
    };
    const cause = this.owners.get(object)?.cause ?? this.cause;
    const calls = [{ ...call(`create${kind}`), result: object }, ...(makers[kind]?.() ?? [])];
    this.recording.setup.push(calls.map((each) => ({ ...each, cause })));
  }

  private program(handle: WebGLProgram): Call[] {
    const { gl } = this;
    const program = [...this.device.programs['programs'].values()].find(
      (each) => each.handle === handle,
    )!;
    const indices = (parameter: number) =>
      range(gl.getProgramParameter(handle, parameter) as number);
    const calls = (['vertex', 'fragment'] as const).flatMap((stage, i) => {
      const shader = {};
      return [
        this.made(
          shader,
          'shader',
          stage,
          call('createShader', i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER),
        ),
        call('shaderSource', shader, program.source[stage].text),
        call('compileShader', shader),
        call('attachShader', handle, shader),
      ];
    });
    const inputs = new Map<number, string>();
    this.inputs.set(handle, inputs);
    for (const index of indices(gl.ACTIVE_ATTRIBUTES)) {
      const { name } = gl.getActiveAttrib(handle, index)!;
      if (name.startsWith('gl_')) continue;
      const location = gl.getAttribLocation(handle, name);
      inputs.set(location, authorName(name));
      calls.push(call('bindAttribLocation', handle, location, name));
    }
    const captured = indices(gl.TRANSFORM_FEEDBACK_VARYINGS).map(
      (index) => gl.getTransformFeedbackVarying(handle, index)!.name,
    );
    if (captured.length)
      calls.push(
        call(
          'transformFeedbackVaryings',
          handle,
          captured,
          gl.getProgramParameter(handle, gl.TRANSFORM_FEEDBACK_BUFFER_MODE),
        ),
      );
    calls.push(call('linkProgram', handle));
    for (const index of indices(gl.ACTIVE_UNIFORM_BLOCKS)) {
      const name = gl.getActiveUniformBlockName(handle, index)!;
      const block = {};
      calls.push(
        this.made(block, 'block', name, call('getUniformBlockIndex', handle, name)),
        call('uniformBlockBinding', handle, block, index),
      );
    }
    const { uniforms = [], samplers = [] } = program.reflection ?? {};
    const units: Call[] = [];
    for (const index of indices(gl.ACTIVE_UNIFORMS)) {
      const { name, size } = gl.getActiveUniform(handle, index)!;
      const plain = authorName(name.replace(/\[0\]$/, ''));
      const unit = samplers.findIndex((each) => each.name === plain || each.name === `${plain}[0]`);
      const location = unit < 0 ? uniforms.find((each) => each.name === plain)?.['location'] : {};
      if (!location) continue;
      calls.push(this.made(location, 'location', plain, call('getUniformLocation', handle, name)));
      if (unit >= 0)
        units.push(
          call(
            'uniform1iv',
            location,
            range(size).map((i) => unit + i),
          ),
        );
    }
    return units.length ? [...calls, call('useProgram', handle), ...units] : calls;
  }

  private buffer(handle: WebGLBuffer, indices?: TypedArrayClass): Call[] {
    const { gl } = this;
    const owner = this.owners.get(handle);
    gl.bindBuffer(gl.COPY_READ_BUFFER, handle);
    const capacity = gl.getBufferParameter(gl.COPY_READ_BUFFER, gl.BUFFER_SIZE) as number;
    const usage = gl.getBufferParameter(gl.COPY_READ_BUFFER, gl.BUFFER_USAGE) as number;
    const size = Math.min(capacity, owner?.bytes ?? capacity);
    this.spend(size);
    const Type = owner?.Type ?? indices ?? Float32Array;
    const data: TypedArray =
      size % Type.BYTES_PER_ELEMENT
        ? new Uint8Array(size)
        : new Type(size / Type.BYTES_PER_ELEMENT);
    if (size) gl.getBufferSubData(gl.COPY_READ_BUFFER, 0, data);
    this.recording.buffers.set(handle, { data, columns: [] });
    const target = indices ? gl.ELEMENT_ARRAY_BUFFER : gl.ARRAY_BUFFER;
    return [
      ...(indices ? [call('bindVertexArray', null)] : []),
      call('bindBuffer', target, handle),
      call('bufferData', target, owner?.redrawn ? size : data, usage),
    ];
  }

  private vertexArray(handle: WebGLVertexArrayObject): Call[] {
    const { gl } = this;
    const calls = [call('bindVertexArray', handle)];
    const pointers: [number, WebGLBuffer, Omit<Column, 'name'>][] = [];
    this.pointers.set(handle, pointers);
    gl.bindVertexArray(handle);
    for (const location of range(this.device.limit(gl.MAX_VERTEX_ATTRIBS))) {
      const get = (parameter: number) => gl.getVertexAttrib(location, parameter);
      const buffer =
        get(gl.VERTEX_ATTRIB_ARRAY_ENABLED) && get(gl.VERTEX_ATTRIB_ARRAY_BUFFER_BINDING);
      if (!buffer || !gl.isBuffer(buffer)) continue;
      this.declare(buffer);
      const [size, type, stride, divisor] = (['SIZE', 'TYPE', 'STRIDE', 'DIVISOR'] as const).map(
        (key) => get(gl[`VERTEX_ATTRIB_ARRAY_${key}`]) as number,
      );
      const offset = gl.getVertexAttribOffset(location, gl.VERTEX_ATTRIB_ARRAY_POINTER);
      pointers.push([location, buffer, { size, type, stride, offset }]);
      calls.push(
        call('bindBuffer', gl.ARRAY_BUFFER, buffer),
        call('enableVertexAttribArray', location),
        get(gl.VERTEX_ATTRIB_ARRAY_INTEGER)
          ? call('vertexAttribIPointer', location, size, type, stride, offset)
          : call(
              'vertexAttribPointer',
              location,
              size,
              type,
              get(gl.VERTEX_ATTRIB_ARRAY_NORMALIZED),
              stride,
              offset,
            ),
      );
      if (divisor) calls.push(call('vertexAttribDivisor', location, divisor));
    }
    const indices = this.indexTypes.has(handle) && gl.getParameter(gl.ELEMENT_ARRAY_BUFFER_BINDING);
    if (!indices) return calls;
    this.declare(indices, this.indexTypes.get(handle));
    return [...calls, call('bindBuffer', gl.ELEMENT_ARRAY_BUFFER, indices)];
  }

  private sampling(kind: string, subject: unknown, get: (parameter: number) => unknown): Call[] {
    const initials = Object.entries(SAMPLING).map(([key, initial]) => [
      this.gl[key as keyof typeof SAMPLING],
      initial,
    ]);
    if (this.device['extensions'].get('EXT_texture_filter_anisotropic'))
      initials.push([ANISOTROPY, 1]);
    return initials.flatMap(([key, initial]) => {
      const value = get(key);
      const form = key === ANISOTROPY || Math.abs(initial) === 1000 ? 'f' : 'i';
      return value === initial ? [] : [call(`${kind}Parameter${form}`, subject, key, value)];
    });
  }

  private texture(handle: WebGLTexture): Call[] {
    const { gl } = this;
    const shape = this.device.textureShapes.get(handle)!;
    const { kind, format } = shape;
    const target = gl[TEXTURE_TARGETS[kind]];
    const layered = kind === '3d' || kind === 'array';
    const levels = range(shape.levels).map((level) => {
      this.spend(sizeAt(shape, level).reduce((a, b) => a * b, 16));
      return this.reader.read(handle, shape, level);
    });
    this.recording.textures.set(handle, { shape, levels });
    const internal = format.compressed
      ? isSrgb(format)
        ? gl.SRGB8_ALPHA8
        : gl.RGBA8
      : format.internal;
    const calls = [
      call('bindTexture', target, handle),
      call(
        `texStorage${layered ? 3 : 2}D`,
        target,
        shape.levels,
        internal,
        ...sizeAt(shape, 0).slice(0, layered ? 3 : 2),
      ),
      ...this.sampling('tex', target, (key) => gl.getTexParameter(target, key)),
    ];
    if (this.owners.get(handle)?.redrawn) return calls;
    levels.forEach((texels, level) => {
      const [width, height, depth] = sizeAt(shape, level);
      const data = encodeTexels(texels, format);
      const { layout, type } = format;
      const step = data.length / depth;
      if (layered)
        calls.push(
          call('texSubImage3D', target, level, 0, 0, 0, width, height, depth, layout, type, data),
        );
      else
        for (const face of range(depth)) {
          const image = kind === 'cube' ? gl.TEXTURE_CUBE_MAP_POSITIVE_X + face : target;
          calls.push(
            call(
              'texSubImage2D',
              image,
              level,
              0,
              0,
              width,
              height,
              layout,
              type,
              data.subarray(face * step, (face + 1) * step),
            ),
          );
        }
    });
    return calls;
  }

  private renderbuffer(handle: WebGLRenderbuffer): Call[] {
    const { gl } = this;
    gl.bindRenderbuffer(gl.RENDERBUFFER, handle);
    const storage = (['SAMPLES', 'INTERNAL_FORMAT', 'WIDTH', 'HEIGHT'] as const).map((key) =>
      gl.getRenderbufferParameter(gl.RENDERBUFFER, gl[`RENDERBUFFER_${key}`]),
    );
    return [
      call('bindRenderbuffer', gl.RENDERBUFFER, handle),
      call('renderbufferStorageMultisample', gl.RENDERBUFFER, ...storage),
    ];
  }

  private framebuffer(handle: WebGLFramebuffer): Call[] {
    const { gl } = this;
    const { FRAMEBUFFER } = gl;
    const calls = [call('bindFramebuffer', FRAMEBUFFER, handle)];
    const colors = range(this.device.limit(gl.MAX_DRAW_BUFFERS));
    gl.bindFramebuffer(FRAMEBUFFER, handle);
    const found = [...colors.map((i) => gl.COLOR_ATTACHMENT0 + i), gl.DEPTH_ATTACHMENT].flatMap(
      (point) => {
        const attached = attachmentAt(gl, point);
        if (!attached) return [];
        const hasStencil = point === gl.DEPTH_ATTACHMENT && attachmentAt(gl, gl.STENCIL_ATTACHMENT);
        return [{ ...attached, point: hasStencil ? gl.DEPTH_STENCIL_ATTACHMENT : point }];
      },
    );
    const drawn = colors.map((i) => gl.getParameter(gl.DRAW_BUFFER0 + i) as number);
    while (drawn.length > 1 && !drawn.at(-1)) drawn.pop();
    const read = gl.getParameter(gl.READ_BUFFER) as number;
    for (const { object, point, level, layer, face } of found) {
      this.declare(object);
      const kind = this.recording.textures.get(object)?.shape.kind;
      calls.push(
        !kind
          ? call('framebufferRenderbuffer', FRAMEBUFFER, point, gl.RENDERBUFFER, object)
          : kind === '2d' || face
            ? call('framebufferTexture2D', FRAMEBUFFER, point, face || gl.TEXTURE_2D, object, level)
            : call('framebufferTextureLayer', FRAMEBUFFER, point, object, level, layer),
      );
    }
    if (drawn.length > 1 || !drawn[0]) calls.push(call('drawBuffers', drawn));
    if (read !== gl.COLOR_ATTACHMENT0) calls.push(call('readBuffer', read));
    return calls;
  }
}

/** What the framebuffer that is bound for drawing has at one point. */
export function attachmentAt(gl: WebGL2RenderingContext, point: number) {
  const get = (parameter: number) =>
    gl.getFramebufferAttachmentParameter(gl.FRAMEBUFFER, point, parameter);
  const type = get(gl.FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) as number;
  if (type === gl.NONE) return undefined;
  const [level, layer, face] = (['LEVEL', 'LAYER', 'CUBE_MAP_FACE'] as const).map((key) =>
    type === gl.TEXTURE ? (get(gl[`FRAMEBUFFER_ATTACHMENT_TEXTURE_${key}`]) as number) : 0,
  );
  return { object: get(gl.FRAMEBUFFER_ATTACHMENT_OBJECT_NAME) as object, level, layer, face };
}
