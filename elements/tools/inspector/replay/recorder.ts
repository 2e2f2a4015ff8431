import type { Device } from '../../../../src/gl/device.js';
import type { Program } from '../../../../src/gl/program.js';
import type { TypedArrayClass } from '../../../../src/values/number-lists.js';
import { framebufferCalls, renderbufferCalls, samplingCalls, textureCalls } from './image-calls.js';
import { turnToLastVertex } from './last-vertex.js';
import { programCalls } from './program-calls.js';
import { type Call, call, type Column, indexArray, isDraw, type Recording } from './recording.js';
import { TexelReader } from './texels.js';
import { bufferCalls, vertexArrayCalls } from './vertex-calls.js';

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
const NEEDLESS =
  /^(get|check|create|delete|texStorage|fence|flush|readPixels|(begin|end)Query|provoking)/;

/** Asks a context what the objects of a frame are now, and writes the calls that would make them. */
export class Recorder {
  readonly gl: WebGL2RenderingContext;
  readonly reader: TexelReader;
  readonly recording: Recording;
  private readonly declared = new Set<unknown>();
  private readonly uses = new Map<string, number>();
  readonly inputs = new Map<unknown, Map<number, string>>();
  readonly pointers = new Map<unknown, [number, WebGLBuffer, Omit<Column, 'name'>][]>();
  readonly indexTypes = new Map<unknown, TypedArrayClass>();
  readonly indexBuffers = new Map<unknown, WebGLBuffer>();
  private bytes = 0;
  private cause?: object;
  private programs?: Map<unknown, Program>;

  constructor(
    readonly device: Device,
    readonly owners: Map<object, Owner>,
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
      .filter(([name, found]) => found && !/parallel|timer|compress|provoking/.test(name))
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
      turnToLastVertex(this);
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
        this.indexTypes.set(array, indexArray(args[2] as number));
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
        if (name && !columns.length && !this.owners.get(buffer)?.name)
          this.name(buffer, 'buffer', name);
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

  programOf(handle: unknown): Program | undefined {
    this.programs ??= new Map(
      Array.from(this.device.programs['programs'].values(), (each) => [each.handle, each]),
    );
    return this.programs.get(handle);
  }

  made(result: unknown, kind: string, hint: string | undefined, making: Call): Call {
    this.name(result, kind, hint);
    return { ...making, result };
  }

  spend(bytes: number): void {
    if ((this.bytes += bytes) <= MOST_BYTES) return;
    throw new RangeError(
      `Reading this scene's buffers and textures takes over ${MOST_BYTES / 2 ** 20} MiB. Make them or the canvas smaller.`,
    );
  }

  declare(object: unknown, indices?: TypedArrayClass): void {
    if (!object || typeof object !== 'object' || this.declared.has(object)) return;
    const kind = /^\[object WebGL(\w+?)(Object)?\]$/.exec(
      Object.prototype.toString.call(object),
    )?.[1];
    if (!kind || kind === 'UniformLocation') return;
    this.declared.add(object);
    this.name(object, kind);
    const makers: Record<string, () => Call[]> = {
      Program: () => programCalls(this, object),
      Buffer: () => bufferCalls(this, object, indices),
      VertexArray: () => vertexArrayCalls(this, object),
      Texture: () => textureCalls(this, object),
      Sampler: () =>
        samplingCalls(this, 'sampler', object, (key) => this.gl.getSamplerParameter(object, key)),
      Renderbuffer: () => renderbufferCalls(this, object),
      Framebuffer: () => framebufferCalls(this, object),
    };
    const cause = this.owners.get(object)?.cause ?? this.cause;
    const calls = [{ ...call(`create${kind}`), result: object }, ...(makers[kind]?.() ?? [])];
    this.recording.setup.push(calls.map((each) => ({ ...each, cause })));
  }
}
