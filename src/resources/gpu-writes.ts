import type { GpuBuffer } from '../gl/buffer.js';
import type { Device } from '../gl/device.js';
import { readBuffer } from '../gl/readback.js';
import { tick } from '../scene/ticks.js';
import { GL } from '../values/gl-constants.js';
import type { TypedArray } from '../values/number-lists.js';
import type { BufferStore } from './buffer-store.js';

/** What a buffer needs once the GPU writes to it, and its `data` no longer says what it holds. */
export class GpuWrites {
  private back: GpuBuffer | undefined = undefined;
  /** What the GPU wrote to the front and the back, while the scene is between two contexts. */
  private parked: TypedArray[] | undefined = undefined;

  /** Every command that writes to a buffer must call this first. */
  static to(store: BufferStore): GpuWrites {
    return (store.gpuWrites ??= new GpuWrites(store));
  }

  private constructor(private readonly store: BufferStore) {}

  /** The second buffer, for a pass that captures into the store while it reads it. */
  spare(device: Device): GpuBuffer {
    (this.back ??= this.store.allocate(device)).reserve(this.store.bytes);
    return this.back;
  }

  swap(): void {
    const { store, back } = this;
    if (!back) return;
    this.back = store.front;
    store.front = back;
    store.shapeChangedAt = tick();
  }

  /** Moves the contents to larger storage, if they have outgrown theirs. */
  grow(front: GpuBuffer): void {
    const { store } = this;
    const { device, capacity } = front;
    if (store.bytes <= capacity) return;
    (store.front = store.allocate(device)).copyFrom(front, 0, 0, capacity);
    store.shapeChangedAt = tick();
    device.buffers.give(front);
  }

  /** @internal Copies what the GPU wrote into script memory, where it outlasts the next `release`. */
  park(): void {
    const { store } = this;
    if (!store.front || !store.writtenByGpu) return;
    this.parked = [store.current(store.front.device), this.back].flatMap((buffer) => {
      if (!buffer || buffer.capacity < store.bytes) return [];
      const copy = store.data.slice(0, store.length);
      buffer.bind(GL.COPY_READ_BUFFER);
      buffer.device.gl.getBufferSubData(GL.COPY_READ_BUFFER, 0, copy);
      return [copy];
    });
  }

  /** Gives new storage what was parked, and says whether anything was. */
  unpark(device: Device): boolean {
    const { store } = this;
    const [front, back] = (store.writtenByGpu && this.parked) || [];
    this.parked = undefined;
    if (front) store.front!.upload(front, 0, front.length);
    if (back) this.spare(device).upload(back, 0, back.length);
    return !!front;
  }

  async read(into: TypedArray): Promise<void> {
    const { store, parked } = this;
    if (store.front) await readBuffer(store.current(store.front.device), into);
    else if (parked) into.set(parked[0]);
  }

  release(): void {
    this.back?.device.buffers.give(this.back);
    this.back = undefined;
    if (this.store.writtenByGpu && !this.parked) this.store.reset();
  }
}
