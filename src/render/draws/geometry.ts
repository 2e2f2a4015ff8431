import type { Dependencies, Kept } from '../../compile/dependencies.js';
import { explain } from '../../extensions/explainer.js';
import { Mistake, warning } from '../../diagnostics/mistake.js';
import type { GpuBuffer } from '../../gl/buffer.js';
import type { Device } from '../../gl/device.js';
import type { VertexInput } from '../../gl/reflection.js';
import type { AttributePointer, VertexArray } from '../../gl/vertex-array.js';
import type { BufferStore } from '../../resources/buffer-store.js';
import type { SceneNode } from '../../scene/scene-node.js';
import { tick } from '../../scene/ticks.js';
import { type ElementType, isPacked } from '../../values/element-types.js';
import { constantOf } from '../../values/gl-constants.js';
import { asNumbers } from '../../values/halves.js';

const LONGEST_STRIDE = 255;

/** How one shader input reads a buffer. Sizes, offsets and strides count numbers. */
export interface Stream {
  input: VertexInput;
  node: SceneNode;
  store: BufferStore;
  size: number;
  offset: number;
  stride: number;
  /** The author chose the layout, so the data need not end with a whole vertex. */
  isPadded: boolean;
  normalized: boolean;
  divisor: number;
  constant: boolean;
  /** It reads as zero while its buffer is empty, and has no say in the counts. */
  optional?: boolean;
  /** Which buffer it reads depends on the uniforms in scope. */
  followsUniforms?: boolean;
}

const isConstant = ({ constant, optional, store }: Stream): boolean | undefined =>
  constant || (optional && !store.length);

/** The buffers that a program reads, as a vertex array, and how many vertices they hold. */
export class Geometry implements Kept {
  /** Infinite where no buffer sets a bound. */
  vertices = Infinity;
  instances = Infinity;
  /** The streams that set those bounds. */
  shortest?: Stream;
  /** @internal */
  shortestPerInstance?: Stream;
  /** @internal Set where the buffers disagree about a count. */
  unevenVertices?: Mistake;
  /** @internal */
  unevenInstances?: Mistake;
  changedAt = 0;
  /** Draws with other uniforms may need other buffers. */
  readonly followsUniforms: boolean;

  private array?: VertexArray;
  private readonly buffers: GpuBuffer[] = [];
  private readonly pointers: AttributePointer[][] = [];
  private readonly types: ElementType[] = [];
  private readonly lengths: number[] = [];

  constructor(
    private readonly device: Device,
    readonly streams: readonly Stream[],
    readonly indices?: BufferStore,
  ) {
    this.followsUniforms = streams.some((stream) => stream.followsUniforms);
  }

  /** Uploads what has changed, and binds the vertex array. */
  bind(): void {
    const { device, streams, indices, buffers } = this;
    let changedAt = 0;
    for (let i = 0; i < streams.length; i++) {
      const { store, input, size } = streams[i];
      if (!isConstant(streams[i])) buffers[i] = store.current(device);
      else {
        const { columns, base } = input.type;
        const rows = Math.min(size, store.length) / columns;
        const numbers = asNumbers(store.data);
        for (let c = 0; c < columns; c++)
          device.bindings.constantAttribute(input.location + c, base, numbers, c * rows, rows);
      }
      changedAt = Math.max(changedAt, store.shapeChangedAt);
    }
    const indexBuffer = indices?.current(device);
    (this.array ??= device.buffers.takeVertexArray()).bind();
    if (Math.max(changedAt, indices?.shapeChangedAt ?? 0) < this.changedAt) return;
    if (indexBuffer) this.array.index(indexBuffer);
    this.point();
  }

  private point(): void {
    const { streams, pointers, types, lengths, device } = this;
    const { cause } = device;
    let enabled = 0;
    let resized = !this.changedAt;
    for (let i = 0; i < streams.length; i++) {
      const { store, input, node } = streams[i];
      resized = lengths[i] !== store.length || types[i] !== store.type || resized;
      if (isConstant(streams[i])) continue;
      if (types[i] !== store.type) pointers[i] = pointersOf(streams[i]);
      types[i] = store.type;
      device.cause = node;
      for (let column = 0; column < pointers[i].length; column++) {
        this.array!.point(input.location + column, this.buffers[i], pointers[i][column]);
        enabled |= 1 << (input.location + column);
      }
    }
    device.cause = cause;
    this.array!.enable(enabled);
    if (resized) this.count();
    this.changedAt = tick();
  }

  private count(): void {
    const { streams, lengths } = this;
    lengths.length = 0;
    const counts = streams.map((stream) => (stream.optional ? 0 : countOf(stream)));
    const bound = (perInstance: boolean) => {
      const varies = ({ constant, optional, divisor }: Stream) =>
        !constant && !optional && divisor > 0 === perInstance;
      let count = Infinity;
      let least: Stream | undefined;
      streams.forEach((stream, i) => {
        if (varies(stream) && counts[i] < count) [count, least] = [counts[i], stream];
      });
      const longer = streams.findIndex(
        (stream, i) => varies(stream) && counts[i] - count >= Math.max(1, stream.divisor),
      );

      const uneven =
        streams[longer] &&
        explain(
          warning('out-of-range', '', least!.node),
          'unevenBuffers',
          count,
          perInstance,
          streams[longer],
          counts[longer],
        );
      return [count, least, uneven] as const;
    };
    [this.vertices, this.shortest, this.unevenVertices] = bound(false);
    [this.instances, this.shortestPerInstance, this.unevenInstances] = bound(true);
    streams.forEach(({ store }, i) => (lengths[i] = store.length));
  }

  gather(dependencies: Dependencies): void {
    dependencies.kept.add(this);
    for (const { store } of this.streams) dependencies.readStore(store);
    if (this.indices) dependencies.readStore(this.indices);
  }

  release(): void {
    if (this.array) this.device.buffers.giveVertexArray(this.array);
  }
}

/** The vertices, or the instances, that a stream has data for. */
function countOf(stream: Stream): number {
  const { store, node, input, offset, isPadded, divisor, constant } = stream;
  const { length, type } = store;
  let { size, stride } = stream;
  if (isPacked(type)) [size, stride] = [1, isPadded ? stride : 1];
  if (
    constant
      ? length < input.type.columns || length > input.type.size
      : !isPadded && length % stride
  ) {
    throw explain(
      new Mistake('bad-value', '', { culprit: node }),
      'bufferLength',
      stream,
      stride,
      length,
    );
  }
  return Math.max(0, Math.floor((length - offset - size) / stride) + 1) * Math.max(divisor, 1);
}

/** One for each column of a matrix, and for any other type just one. */
function pointersOf(stream: Stream): AttributePointer[] {
  const { store, node, input, offset, isPadded, normalized, divisor } = stream;
  let { size, stride } = stream;
  const { base, columns } = input.type;
  const { type } = store;
  const fail = (code: 'type-mismatch' | 'limit') => new Mistake(code, '', { culprit: node });
  const holds = /float|rev/.test(type) ? 'float' : type.startsWith('unsigned') ? 'uint' : 'int';
  if (base !== 'float' && base !== holds)
    throw explain(fail('type-mismatch'), 'bufferType', stream, type);
  if (isPacked(type)) [size, stride] = [4, isPadded ? stride : 1];
  const bytes = store.data.BYTES_PER_ELEMENT;
  if (stride * bytes > LONGEST_STRIDE)
    throw explain(fail('limit'), 'longStride', stride * bytes, LONGEST_STRIDE);
  const rows = size / columns;
  if (!Number.isInteger(rows) || rows > 4)
    throw explain(fail('type-mismatch'), 'attributeSize', stream, size);
  return [0, 1, 2, 3].slice(0, columns).map((column) => ({
    size: rows,
    type: constantOf(type),
    integer: base !== 'float',
    normalized,
    stride: stride * bytes,
    offset: (offset + column * rows) * bytes,
    divisor,
  }));
}
