import { GL } from '../values/gl-constants.js';
import type { GpuBuffer } from './buffer.js';
import type { Device, DeviceCache } from './device.js';

/** One object serves every capture, since each draw binds its own ranges. */
class FeedbackObject implements DeviceCache {
  private handle: WebGLTransformFeedback | undefined = undefined;

  constructor(private readonly device: Device) {}

  bind(): void {
    if (this.handle) return;
    this.handle = this.device.gl.createTransformFeedback();
    this.device.gl.bindTransformFeedback(GL.TRANSFORM_FEEDBACK, this.handle);
  }

  drain(): void {
    if (this.handle) this.device.gl.deleteTransformFeedback(this.handle);
    this.handle = undefined;
  }
}

export function captureInto(
  device: Device,
  index: number,
  buffer: GpuBuffer,
  offset: number,
  bytes: number,
): void {
  device.cache(FeedbackObject).bind();
  device.bindings.unbindBuffer(buffer.handle);
  device.gl.bindBufferRange(GL.TRANSFORM_FEEDBACK_BUFFER, index, buffer.handle, offset, bytes);
}

export function beginCapture(device: Device, mode: number): void {
  device.gl.beginTransformFeedback(mode);
}

/** A buffer that stays bound for capture could not be read by the next draw. */
export function endCapture(device: Device, buffers: number): void {
  device.gl.endTransformFeedback();
  for (let index = 0; index < buffers; index++)
    device.gl.bindBufferBase(GL.TRANSFORM_FEEDBACK_BUFFER, index, null);
}
