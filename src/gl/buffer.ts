import { GL } from '../values/gl-constants.js';
import { LIMITS } from '../values/limits.js';
import type { TypedArray } from '../values/number-lists.js';
import type { Device } from './device.js';

/** A GL buffer. Its storage is kept while the data fits, and doubles when it does not. */
export class GpuBuffer {
  readonly handle: WebGLBuffer;
  capacity = 0;

  constructor(
    readonly device: Device,
    readonly target: number,
    public usage: number,
  ) {
    this.handle = device.gl.createBuffer();
    // The first binding decides for good whether WebGL lets a buffer hold indices.
    this.bind();
  }

  bind(target = this.target): void {
    this.device.bindings.buffer(target, this.handle);
  }

  /** Makes room for `bytes`, and says whether that cost the contents. */
  reserve(bytes: number, usage = this.usage): boolean {
    if (bytes <= this.capacity && usage === this.usage) return false;
    if (bytes > this.capacity)
      this.capacity = Math.max(bytes, Math.min(this.capacity * 2, LIMITS.bufferBytes));
    this.bind();
    this.device.allocations++;
    this.device.gl.bufferData(this.target, this.capacity, (this.usage = usage));
    return true;
  }

  /** Uploads the numbers from `start` up to `end` to the same place in the buffer. */
  upload(data: TypedArray, start: number, end: number): void {
    if (end <= start) return;
    this.bind();
    this.device.bytesUploaded += (end - start) * data.BYTES_PER_ELEMENT;
    this.device.gl.bufferSubData(
      this.target,
      start * data.BYTES_PER_ELEMENT,
      data,
      start,
      end - start,
    );
  }

  copyFrom(source: GpuBuffer, sourceOffset: number, offset: number, bytes: number): void {
    if (bytes <= 0) return;
    source.bind(GL.COPY_READ_BUFFER);
    this.bind(GL.COPY_WRITE_BUFFER);
    this.device.gl.copyBufferSubData(
      GL.COPY_READ_BUFFER,
      GL.COPY_WRITE_BUFFER,
      sourceOffset,
      offset,
      bytes,
    );
  }

  delete(): void {
    this.device.gl.deleteBuffer(this.handle);
  }
}
