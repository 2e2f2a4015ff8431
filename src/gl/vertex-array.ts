import { GL } from '../values/gl-constants.js';
import type { GpuBuffer } from './buffer.js';
import type { Device } from './device.js';

/** How one attribute location reads its buffer; the stride and offset are in bytes. */
export interface AttributePointer {
  size: number;
  type: number;
  integer: boolean;
  normalized: boolean;
  stride: number;
  offset: number;
  divisor: number;
}

const same = (a: AttributePointer, b: AttributePointer): boolean =>
  a === b || (Object.keys(a) as (keyof AttributePointer)[]).every((key) => a[key] === b[key]);

/** A vertex array object, which remembers its pointers so that only changes reach GL. */
export class VertexArray {
  private readonly handle: WebGLVertexArrayObject;
  private readonly pointers: AttributePointer[] = [];
  private readonly buffers: GpuBuffer[] = [];
  private indices?: GpuBuffer;
  private enabled = 0;

  constructor(private readonly device: Device) {
    this.handle = device.gl.createVertexArray();
  }

  bind(): void {
    this.device.bindings.vertexArray(this.handle);
  }

  /** Turns on just the locations whose bits are set. The methods from here on need `bind` first. */
  enable(locations: number): void {
    for (let location = 0; this.enabled !== locations; location++) {
      const bit = 1 << location;
      if (!((this.enabled ^ locations) & bit)) continue;
      this.enabled ^= bit;
      if (locations & bit) this.device.gl.enableVertexAttribArray(location);
      else this.device.gl.disableVertexAttribArray(location);
    }
  }

  point(location: number, buffer: GpuBuffer, pointer: AttributePointer): void {
    const previous = this.pointers[location] as AttributePointer | undefined;
    this.pointers[location] = pointer;
    if (previous && this.buffers[location] === buffer && same(previous, pointer)) return;
    this.buffers[location] = buffer;
    const { device } = this;
    const { size, type, stride, offset, divisor } = pointer;
    buffer.bind(GL.ARRAY_BUFFER);
    if (pointer.integer) device.gl.vertexAttribIPointer(location, size, type, stride, offset);
    else device.gl.vertexAttribPointer(location, size, type, pointer.normalized, stride, offset);
    if (divisor !== (previous?.divisor ?? 0)) device.gl.vertexAttribDivisor(location, divisor);
  }

  index(buffer: GpuBuffer): void {
    if (this.indices !== buffer)
      this.device.gl.bindBuffer(GL.ELEMENT_ARRAY_BUFFER, (this.indices = buffer).handle);
  }

  delete(): void {
    this.device.gl.deleteVertexArray(this.handle);
  }
}
