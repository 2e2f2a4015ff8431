import { GpuBuffer } from './buffer.js';
import type { Device } from './device.js';
import { VertexArray } from './vertex-array.js';

/** What may stay in the pool from one frame to the next. */
const MOST_BYTES = 64 * 2 ** 20;
const MOST_OBJECTS = 1024;

/** Storage is sorted by the power of two that its size reaches. */
const sizeClass = (bytes: number): number => 32 - Math.clz32(bytes);

/** Lets the storage of a removed buffer, and its vertex arrays, serve the next new one. */
export class BufferPool {
  private readonly shelves = new Map<string, GpuBuffer[][]>();
  private readonly vertexArrays: VertexArray[] = [];
  private bytes = 0;
  private objects = 0;

  constructor(private readonly device: Device) {}

  private shelf(target: number, usage: number): GpuBuffer[][] {
    const key = `${target} ${usage}`;
    if (!this.shelves.has(key)) this.shelves.set(key, []);
    return this.shelves.get(key)!;
  }

  take(target: number, usage: number, bytes: number): GpuBuffer {
    const shelf = this.objects ? this.shelf(target, usage) : [];
    for (let size = sizeClass(bytes); size < shelf.length; size++) {
      const buffers = shelf[size] ?? [];
      // Only the newest few are tried, so that replacing many buffers stays linear.
      for (let i = buffers.length - 1; i >= Math.max(0, buffers.length - 64); i--) {
        if (buffers[i].capacity < bytes) continue;
        const [buffer] = buffers.splice(i, 1);
        this.bytes -= buffer.capacity;
        this.objects--;
        return buffer;
      }
    }
    return new GpuBuffer(this.device, target, usage);
  }

  give(buffer: GpuBuffer): void {
    (this.shelf(buffer.target, buffer.usage)[sizeClass(buffer.capacity)] ??= []).push(buffer);
    this.bytes += buffer.capacity;
    this.objects++;
  }

  /** @internal */
  takeVertexArray(): VertexArray {
    return this.vertexArrays.pop() ?? new VertexArray(this.device);
  }

  /** @internal */
  giveVertexArray(array: VertexArray): void {
    this.vertexArrays.push(array);
  }

  /** Called after a frame, when the new buffers have taken what they need. */
  trim(): void {
    if (
      this.bytes > MOST_BYTES ||
      this.objects > MOST_OBJECTS ||
      this.vertexArrays.length > MOST_OBJECTS
    )
      this.drain();
  }

  drain(): void {
    for (const array of this.vertexArrays.splice(0)) array.delete();
    for (const buffer of [...this.shelves.values()].flat(2)) buffer.delete();
    this.shelves.clear();
    this.bytes = this.objects = 0;
  }
}
