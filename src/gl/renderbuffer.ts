import { GL } from '../values/gl-constants.js';
import type { TextureFormat } from '../values/texture-formats.js';
import type { Device } from './device.js';
import { checkShape } from './texture-checks.js';

/** Multisampled storage, which shaders cannot read until it is resolved. */
export class Renderbuffer {
  readonly shape: { format: TextureFormat };
  private readonly handle: WebGLRenderbuffer;

  constructor(
    private readonly device: Device,
    format: TextureFormat,
    width: number,
    height: number,
    samples: number,
  ) {
    checkShape(device, { kind: '2d', format, width, height, depth: samples, levels: 1 });
    this.shape = { format };
    this.handle = device.gl.createRenderbuffer();
    device.allocations++;
    device.gl.bindRenderbuffer(GL.RENDERBUFFER, this.handle);
    device.gl.renderbufferStorageMultisample(
      GL.RENDERBUFFER,
      samples,
      format.internal,
      width,
      height,
    );
  }

  static mostSamples(device: Device, format: TextureFormat): number {
    return (
      (
        device.gl.getInternalformatParameter(
          GL.RENDERBUFFER,
          format.internal,
          GL.SAMPLES,
        ) as Int32Array | null
      )?.[0] ?? 0
    );
  }

  attach(binding: number, point: number): void {
    this.device.gl.framebufferRenderbuffer(binding, point, GL.RENDERBUFFER, this.handle);
  }

  delete(): void {
    this.device.gl.deleteRenderbuffer(this.handle);
  }
}
