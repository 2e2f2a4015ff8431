import { GL } from '../values/gl-constants.js';
import type { Device } from './device.js';
import { PROVOKING_VERTEX, type ProvokingVertexExtension } from './provoking-vertex.js';

interface BufferRange {
  buffer: WebGLBuffer;
  offset: number;
  size: number;
}

/** What is bound where, so that binding it again costs nothing. Undefined means unknown. */
export class Bindings {
  private currentProgram?: WebGLProgram | null = null;
  private currentVertexArray?: WebGLVertexArrayObject | null = null;
  private activeUnit?: number = 0;
  private convention?: number = undefined;
  private readonly byTarget = new Map<number, object | null>();
  private readonly pixelStores = new Map<number, number>();
  private readonly textures: WebGLTexture[] = [];
  private readonly samplers: (WebGLSampler | null)[] = [];
  private readonly uniformBuffers: BufferRange[] = [];
  private readonly constants: Float64Array[] = [];

  constructor(private readonly device: Device) {}

  forget(): void {
    this.currentProgram = this.currentVertexArray = this.activeUnit = this.convention = undefined;
    this.byTarget.clear();
    this.textures.length = this.uniformBuffers.length = this.constants.length = 0;
  }

  private changes(target: number, object: object | null): boolean {
    if (this.byTarget.get(target) === object) return false;
    this.byTarget.set(target, object);
    return true;
  }

  program(program: WebGLProgram | null): void {
    if (this.currentProgram !== program) this.device.gl.useProgram((this.currentProgram = program));
  }

  provokingVertex(convention: number): void {
    if (this.convention === convention) return;
    this.device
      .extensionApi<ProvokingVertexExtension>(PROVOKING_VERTEX)
      .provokingVertexWEBGL((this.convention = convention));
  }

  /** @internal GL keeps a deleted program alive for as long as it is in use. */
  leaveProgram(program: WebGLProgram): void {
    if (this.currentProgram === program) this.program(null);
  }

  vertexArray(array: WebGLVertexArrayObject | null): void {
    if (this.currentVertexArray !== array)
      this.device.gl.bindVertexArray((this.currentVertexArray = array));
  }

  /** The index binding belongs to the vertex array, so here it means that of the default one. */
  buffer(target: number, buffer: WebGLBuffer | null): void {
    if (target === GL.ELEMENT_ARRAY_BUFFER) this.vertexArray(null);
    if (this.changes(target, buffer)) this.device.gl.bindBuffer(target, buffer);
  }

  /** A `size` of 0 binds the whole buffer. */
  uniformBuffer(index: number, buffer: WebGLBuffer, offset = 0, size = 0): void {
    const bound = this.uniformBuffers[index];
    if (bound?.buffer === buffer && bound.offset === offset && bound.size === size) return;
    this.uniformBuffers[index] = Object.assign(bound ?? {}, { buffer, offset, size });
    this.byTarget.set(GL.UNIFORM_BUFFER, buffer);
    if (size) this.device.gl.bindBufferRange(GL.UNIFORM_BUFFER, index, buffer, offset, size);
    else this.device.gl.bindBufferBase(GL.UNIFORM_BUFFER, index, buffer);
  }

  /** @internal WebGL refuses to capture into a buffer that is bound anywhere else. */
  unbindBuffer(buffer: WebGLBuffer): void {
    for (let i = 0; i < this.uniformBuffers.length; i++) {
      if (this.uniformBuffers[i]?.buffer !== buffer) continue;
      this.device.gl.bindBufferBase(GL.UNIFORM_BUFFER, i, null);
      this.uniformBuffers[i].buffer = {};
      this.byTarget.set(GL.UNIFORM_BUFFER, null);
    }
    for (const target of GENERAL_TARGETS) {
      if ((this.byTarget.get(target) ?? buffer) === buffer) this.buffer(target, null);
    }
  }

  framebuffer(target: number, framebuffer: WebGLFramebuffer | null): void {
    // WebKit loses the binding for reading whenever it shows a frame.
    if (target === GL.READ_FRAMEBUFFER || this.changes(target, framebuffer))
      this.device.gl.bindFramebuffer(target, framebuffer);
  }

  private activate(unit: number): void {
    if (this.activeUnit !== unit)
      this.device.gl.activeTexture(GL.TEXTURE0 + (this.activeUnit = unit));
  }

  texture(unit: number, target: number, texture: WebGLTexture): void {
    if (this.textures[unit] === texture) return;
    this.activate(unit);
    this.device.gl.bindTexture(target, (this.textures[unit] = texture));
  }

  /** @internal Binds a texture for editing. Draws update all of their textures before they bind any. */
  editTexture(target: number, texture: WebGLTexture): void {
    const unit = Math.max(0, this.textures.indexOf(texture));
    this.texture(unit, target, texture);
    this.activate(unit);
  }

  sampler(unit: number, sampler: WebGLSampler | null): void {
    if ((this.samplers[unit] ?? null) !== sampler)
      this.device.gl.bindSampler(unit, (this.samplers[unit] = sampler));
  }

  pixelStore(parameter: number, value: number): void {
    if (this.pixelStores.get(parameter) === value) return;
    this.pixelStores.set(parameter, value);
    this.device.gl.pixelStorei(parameter, value);
  }

  /** @internal The value of an input that has no array behind it. */
  constantAttribute(
    location: number,
    base: string,
    values: ArrayLike<number>,
    start: number,
    size: number,
  ): void {
    const known = (this.constants[location] ??= new Float64Array(5));
    // The fifth number stands for the type.
    let changed = known[4] !== (known[4] = base.length);
    for (let i = 0; i < 4; i++) {
      changed = known[i] !== (known[i] = i < size ? values[start + i] : Number(i === 3)) || changed;
    }
    if (!changed) return;
    const method =
      base === 'float' ? 'vertexAttrib4f' : base === 'int' ? 'vertexAttribI4i' : 'vertexAttribI4ui';
    this.device.gl[method](location, known[0], known[1], known[2], known[3]);
  }
}

const GENERAL_TARGETS = [
  GL.ARRAY_BUFFER,
  GL.UNIFORM_BUFFER,
  GL.COPY_READ_BUFFER,
  GL.COPY_WRITE_BUFFER,
];
