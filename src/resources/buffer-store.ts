import { Mistake } from '../diagnostics/mistake.js';
import type { GpuBuffer } from '../gl/buffer.js';
import type { Device } from '../gl/device.js';
import { DirtyRanges } from '../gl/dirty-ranges.js';
import { tick } from '../scene/ticks.js';
import { ELEMENT_ARRAYS, type ElementType, elementTypeOf } from '../values/element-types.js';
import { constantOf, GL } from '../values/gl-constants.js';
import type { BaseType } from '../values/glsl-types.js';
import { asNumbers } from '../values/halves.js';
import { LIMITS } from '../values/limits.js';
import type { TypedArray } from '../values/number-lists.js';
import type { Remainders } from './buffer-remainders.js';
import type { GpuWrites } from './gpu-writes.js';
import { type Owner, Store } from './store.js';

const NOTHING = new Float32Array(0);

/** Throws if a buffer may not take this many bytes. */
export function checkBufferSize(bytes: number): void {
  if (bytes <= LIMITS.bufferBytes) return;
  throw new Mistake(
    'limit',
    `it would take ${bytes} bytes; a buffer may take ${LIMITS.bufferBytes}. Split the data.`,
  );
}

/** WebGL2 takes the largest number of an index type as a restart. */
export const restartIndex = ({ BYTES_PER_ELEMENT }: { BYTES_PER_ELEMENT: number }): number =>
  2 ** (8 * BYTES_PER_ELEMENT) - 1;

/** Whatever fills a buffer, if it has more to it than the numbers that are stored. */
export interface BufferSource {
  /** Hears what a shader takes from the buffer: the type of its numbers, and how many make a vertex. */
  declare?(base: BaseType, size: number): void;
  /** Hears that the buffer has been given its storage on a device. */
  allocated?(): void;
  /** All that its file says of one vertex, such as the row of a table. */
  record?: (vertex: number) => unknown;
  /** What rounding took from the numbers, which it keeps up to date from now on. */
  findRemainders(): Remainders | undefined;
}

export interface BufferOptions {
  isIndex?: boolean;
  /** The hint for `bufferData`; `static-draw` if left out. */
  usage?: string;
}

/**
 * The numbers of a vertex or index buffer, on both sides, and the difference between the two. Edits
 * ask for no frame, so that a command can make them while it draws. Others call `owner.markChanged()`.
 */
export class BufferStore extends Store {
  /** The first `length` numbers count; the rest is room to grow. */
  data: TypedArray = NOTHING;
  length = 0;
  type: ElementType = 'float';
  readonly isIndex: boolean;
  /** When the length, the type, the GL object or, for indices, any number last changed. */
  shapeChangedAt = 0;
  source: BufferSource | undefined = undefined;
  /** How many numbers make a vertex, if their source says so. */
  vertexSize: number | undefined = undefined;
  /** For vertices that make no triangles in their own order: the warning to draw them so. */
  needsIndices: Mistake | undefined = undefined;
  /** A camera or a transform could come close enough to show how its numbers were rounded. */
  isMagnifiable = false;
  /** The GL buffer, which may lag behind `data`. */
  front: GpuBuffer | undefined = undefined;
  /** @internal Brought by the first command that writes to it. */
  gpuWrites: GpuWrites | undefined = undefined;

  private readonly dirty = new DirtyRanges();
  private usage: number;
  /** What is reserved beyond the contents, as a share of them. */
  private headroom = 0;
  private largest = NaN;

  constructor(owner?: Owner, { isIndex = false, usage = 'static-draw' }: BufferOptions = {}) {
    super(owner);
    this.isIndex = isIndex;
    this.usage = constantOf(usage);
  }

  /** @internal */
  setUsage(usage: string): void {
    this.usage = constantOf(usage);
    this.dirty.add(0, 1);
  }

  /** Replaces all the numbers. It keeps the array itself, which may be the one that it had. */
  set(data: TypedArray, type = elementTypeOf(data)!): void {
    checkBufferSize(data.byteLength);
    this.dirty.addAll();
    this.adopt(data, type);
  }

  /** As `set`, for another array of the same type. It uploads only what differs, and says if anything does. */
  update(data: TypedArray): boolean {
    checkBufferSize(data.byteLength);
    const differs = this.dirty.addDifferences(this.data, this.length, data);
    if (differs) this.adopt(data, this.type);
    return differs;
  }

  private adopt(data: TypedArray, type: ElementType): void {
    if (this.writtenByGpu) this.reset();
    if (this.isIndex || type !== this.type || data.length !== this.length)
      this.shapeChangedAt = tick();
    this.data = data;
    this.length = data.length;
    this.type = type;
    this.largest = NaN;
  }

  /** Replaces numbers from `offset` on, or appends them. They must fit its type as they are. */
  write(numbers: ArrayLike<number>, offset = this.length): void {
    const end = offset + numbers.length;
    if (end > this.data.length) {
      const Type = ELEMENT_ARRAYS[this.type];
      checkBufferSize(end * Type.BYTES_PER_ELEMENT);
      const grown = new Type(
        Math.min(Math.max(end, this.length * 2), LIMITS.bufferBytes / Type.BYTES_PER_ELEMENT),
      );
      grown.set(this.data);
      this.data = grown;
    }
    this.data.set(numbers, offset);
    this.dirty.add(offset, end);
    if (this.isIndex) this.largest = Math.max(this.largest, this.largestIn(offset, end));
    if (this.isIndex || end > this.length) this.shapeChangedAt = tick();
    this.length = Math.max(this.length, end);
  }

  /**
   * For a shape that fills an array of its own, and answers for its indices: the contents are the
   * first `length` numbers of `data`, of which those from `start` up to `end` are new.
   */
  mirror(data: Uint32Array | Float32Array, length: number, start: number, end: number): void {
    if (length !== this.length) this.shapeChangedAt = tick();
    this.data = data;
    this.length = length;
    this.type = data instanceof Float32Array ? 'float' : 'unsigned-int';
    this.largest = -1;
    // Otherwise the first shape to grow would have all the others uploaded again.
    this.headroom = 0.25;
    this.dirty.add(start, end);
  }

  /** @internal No index is larger than this. */
  get indexBound(): number {
    if (Number.isNaN(this.largest)) this.largest = this.largestIn(0, this.length);
    return this.largest;
  }

  /** @internal */
  largestIn(start: number, end: number): number {
    const { data } = this;
    const restart = restartIndex(data);
    let largest = -1;
    for (let i = start; i < end; i++)
      if (data[i] > largest && data[i] !== restart) largest = data[i];
    return largest;
  }

  get bytes(): number {
    return this.length * this.data.BYTES_PER_ELEMENT;
  }

  /** New storage with room for the contents. */
  allocate(device: Device): GpuBuffer {
    const target = this.isIndex ? GL.ELEMENT_ARRAY_BUFFER : GL.ARRAY_BUFFER;
    const buffer = device.buffers.take(target, this.usage, this.bytes);
    buffer.reserve(this.bytes * (1 + this.headroom));
    return buffer;
  }

  /** The GL buffer, up to date. */
  current(device: Device): GpuBuffer {
    return this.front && this.dirty.isEmpty ? this.front : this.upload(device);
  }

  private upload(device: Device): GpuBuffer {
    const { dirty, front, writtenByGpu } = this;
    const { cause } = device;
    if (this.owner.element) device.cause = this.owner;
    if (!front) {
      this.source?.allocated?.();
      this.front = this.allocate(device);
      this.shapeChangedAt = tick();
      if (!this.gpuWrites?.unpark(device)) dirty.addAll();
    } else if (writtenByGpu) this.gpuWrites!.grow(front);
    else if (front.reserve(this.bytes, this.usage)) dirty.addAll();
    dirty.flush(this.front!, this.data, this.length, writtenByGpu);
    device.cause = cause;
    return this.front!;
  }

  /** A copy of the contents. Only those that the GPU wrote have to come back from it. */
  async read(): Promise<TypedArray> {
    const copy = this.data.slice(0, this.length);
    if (this.writtenByGpu) await this.gpuWrites!.read(copy);
    return asNumbers(copy);
  }

  override reset(): void {
    super.reset();
    this.dirty.addAll();
  }

  release(): void {
    this.front?.device.buffers.give(this.front);
    this.front = undefined;
    this.gpuWrites?.release();
  }
}
