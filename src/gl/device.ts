import { Mistake } from '../diagnostics/mistake.js';
import { GL } from '../values/gl-constants.js';
import { Bindings } from './bindings.js';
import { BufferPool } from './buffer-pool.js';
import { FixedState } from './fixed-state.js';
import { Framebuffer } from './framebuffer.js';
import { ProgramCache } from './program-cache.js';
import type { TextureShape } from './texture.js';
import { type TracedCall, tracing } from './trace.js';

/** GL objects that a device keeps for reuse. */
export interface DeviceCache {
  /** Called after each frame, to free any excess. */
  trim?(): void;
  /** Frees them all. */
  drain(): void;
}

/** One WebGL2 context, and what is cached on it. After a lost context a new device takes over. */
export class Device {
  draws = 0;
  calls = 0;
  bytesUploaded = 0;
  allocations = 0;

  /** Who the next calls are made for. */
  cause?: object;
  trace?: TracedCall[];

  readonly bindings = new Bindings(this);
  readonly fixedState = new FixedState(this);
  readonly buffers = new BufferPool(this);
  readonly programs = new ProgramCache(this);
  /** The drawing buffer. */
  readonly canvas = new Framebuffer(this);
  /** For the inspector: WebGL cannot be asked a texture's size or format. */
  readonly textureShapes = new WeakMap<WebGLTexture, TextureShape>();

  private readonly caches: DeviceCache[] = [this.buffers, this.programs];
  private api: WebGL2RenderingContext;
  private readonly extensions = new Map<string, unknown>();
  private readonly limits = new Map<number, number>();

  constructor(private readonly context: WebGL2RenderingContext) {
    this.api = context;
  }

  /** Each read counts as one call, so always write `device.gl.method(…)`. */
  get gl(): WebGL2RenderingContext {
    this.calls++;
    return this.api;
  }

  get lost(): boolean {
    return this.context.isContextLost();
  }

  /** @internal */
  resetCounts(): void {
    this.draws = this.calls = this.bytesUploaded = this.allocations = 0;
  }

  /** Records calls into `calls` until called without. Only then is there a proxy to pay for. */
  record(calls?: TracedCall[]): void {
    this.trace = calls;
    this.api = calls ? tracing(this.context, calls, this) : this.context;
  }

  /** Makes the next frame set all of its state, as if nothing were known. */
  forgetState(): void {
    this.bindings.forget();
    this.fixedState.forget();
    this.programs.forgetUniforms();
  }

  extension<T = object>(name: string): T | null {
    if (!this.extensions.has(name)) this.extensions.set(name, this.gl.getExtension(name));
    return this.extensions.get(name) as T | null;
  }

  /** @internal As `gl`, for the methods of an extension that is on. */
  extensionApi<T extends object>(name: string): T {
    const extension = this.extension<T>(name)!;
    this.calls++;
    return this.trace ? tracing(extension, this.trace, this) : extension;
  }

  /** Turns an extension on, or says what needed it and what to do instead. */
  require(name: string, need: string, wayOut: string): void {
    if (this.extension(name)) return;
    throw new Mistake('unsupported', `${need} needs ${name}, which this device lacks. ${wayOut}`);
  }

  limit(parameter: number): number {
    if (!this.limits.has(parameter))
      this.limits.set(parameter, this.gl.getParameter(parameter) as number);
    return this.limits.get(parameter)!;
  }

  /** The longest side of a point, in pixels. */
  get largestPoint(): number {
    return (this.limit(GL.ALIASED_POINT_SIZE_RANGE) as unknown as Float32Array)[1];
  }

  /** Its one cache of a class, which is made on demand. */
  cache<T extends DeviceCache>(Cache: new (device: Device) => T): T {
    const { caches } = this;
    for (let i = 0; i < caches.length; i++) if (caches[i] instanceof Cache) return caches[i] as T;
    return (caches[caches.length] = new Cache(this));
  }

  /** @internal */
  trimSpares(): void {
    for (let i = 0; i < this.caches.length; i++) this.caches[i].trim?.();
  }

  /** @internal Frees what was kept for reuse. Anything still needed is made again on demand. */
  dropSpares(): void {
    for (const cache of this.caches) cache.drain();
  }
}
