import type { ProgramSource } from '../glsl/source.js';
import { GL } from '../values/gl-constants.js';
import type { Device } from './device.js';
import { conventionFor } from './provoking-vertex.js';
import { reflect, type Reflection } from './reflection.js';

/** The vertex outputs that transform feedback records. GL needs them before it links. */
export interface CapturedOutputs {
  names: string[];
  interleaved: boolean;
}

export interface LinkFailure {
  stage?: 'vertex' | 'fragment';
  log: string;
}

/** A program on its way to being linked. Nothing is asked of GL until `finish`, so many can compile at once. */
export class Program {
  readonly handle: WebGLProgram;
  /** The convention that its `flat` outputs need, or 0. */
  readonly provokingVertex: number;
  reflection?: Reflection;
  failure?: LinkFailure;
  users = 0;
  private shaders: WebGLShader[];

  constructor(
    private readonly device: Device,
    readonly key: string,
    readonly source: ProgramSource,
    captured?: CapturedOutputs,
  ) {
    this.provokingVertex = conventionFor(device, source.vertex);
    this.handle = device.gl.createProgram();
    this.shaders = [source.vertex, source.fragment].map(({ text }, i) => {
      const shader = device.gl.createShader(i ? GL.FRAGMENT_SHADER : GL.VERTEX_SHADER);
      // A lost context gives null, and GL throws on that.
      if (!shader) throw new Error('The context was lost.');
      device.gl.shaderSource(shader, text);
      device.gl.compileShader(shader);
      device.gl.attachShader(this.handle, shader);
      return shader;
    });
    if (captured) {
      device.gl.transformFeedbackVaryings(
        this.handle,
        captured.names,
        captured.interleaved ? GL.INTERLEAVED_ATTRIBS : GL.SEPARATE_ATTRIBS,
      );
    }
    device.gl.linkProgram(this.handle);
  }

  get finished(): boolean {
    return !this.shaders.length;
  }

  /** Whether `finish` would have to wait, on a device that can tell. */
  get busy(): boolean {
    const parallel = this.device.extension<KHR_parallel_shader_compile>(
      'KHR_parallel_shader_compile',
    );
    return (
      !this.finished &&
      !!parallel &&
      !this.device.gl.getProgramParameter(this.handle, parallel.COMPLETION_STATUS_KHR)
    );
  }

  finish(): void {
    if (this.finished) return;
    const { device, handle, shaders } = this;
    if (device.gl.getProgramParameter(handle, GL.LINK_STATUS))
      this.reflection = reflect(device, handle, this.source);
    else {
      const broken = shaders.findIndex(
        (shader) => !device.gl.getShaderParameter(shader, GL.COMPILE_STATUS),
      );
      this.failure =
        broken < 0
          ? { log: device.gl.getProgramInfoLog(handle) ?? '' }
          : {
              stage: broken ? 'fragment' : 'vertex',
              log: device.gl.getShaderInfoLog(shaders[broken]) ?? '',
            };
    }
    this.deleteShaders();
  }

  private deleteShaders(): void {
    for (const shader of this.shaders) this.device.gl.deleteShader(shader);
    this.shaders = [];
  }

  delete(): void {
    this.deleteShaders();
    this.reflection?.uniforms.forEach((uniform) => uniform.free());
    this.device.bindings.leaveProgram(this.handle);
    this.device.gl.deleteProgram(this.handle);
  }
}
