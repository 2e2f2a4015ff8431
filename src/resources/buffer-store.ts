import { Mistake } from '../diagnostics/mistake.js';
import type { GpuBuffer } from '../gl/buffer.js';
import type { Device } from '../gl/device.js';
import { DirtyRanges } from '../gl/dirty-ranges.js';
import { readBuffer } from '../gl/readback.js';
import { Derived } from '../scene/derived.js';
import type { SceneNode } from '../scene/scene-node.js';
import { tick } from '../scene/ticks.js';
import { ELEMENT_ARRAYS, type ElementType } from '../values/element-types.js';
import { constantOf, GL } from '../values/gl-constants.js';
import type { BaseType } from '../values/glsl-types.js';
import { asNumbers } from '../values/halves.js';
import { LIMITS } from '../values/limits.js';
import {
  flatNumbers,
  isTypedArray,
  type Numbers,
  type TypedArray,
  unexpected,
} from '../values/number-lists.js';
import {
  type BufferValues,
  checkBufferSize,
  colorWords,
  encodeIndices,
  encodeVertices,
  type Encoded,
  hasOwnType,
  readNumbers,
  restartIndex,
} from './buffer-contents.js';
import { BufferEdits } from './buffer-edits.js';
import { Remainders, ROUNDED_TYPES } from './buffer-remainders.js';
import { BufferSource, CONTENTS } from './buffer-source.js';
import { Store } from './store.js';

const NOTHING = new Float32Array(0);

/** The numbers of a vertex or index buffer, on both sides, and the difference between the two. */
export class BufferStore extends Store {
  /** The first `length` numbers count; the rest is room to grow. */
  data: TypedArray = NOTHING;
  length = 0;
  type: ElementType = 'float';
  /** When the length, the type, the GL object or, for indices, any number last changed. */
  shapeChangedAt = 0;
  /** The numbers in a row, if the contents come from a table. */
  declare rowSize?: number;
  /** For vertices that make no triangles in their own order: the warning to draw them so. */
  declare needsIndices?: Mistake;
  /** A camera or a transform could come close enough to show how its numbers were rounded. */
  isMagnifiable = false;

  private readonly contents: Derived<number>;
  private readonly dirty = new DirtyRanges();
  private front: GpuBuffer | undefined = undefined;
  private back: GpuBuffer | undefined = undefined;
  /** What the GPU wrote to the front and the back, while the scene is between two contexts. */
  private parked: TypedArray[] | undefined = undefined;
  /** `data` is the author's own array, which may have changed behind our back. */
  private borrowed = false;
  /** What `write` and `push` have changed since the source was last replaced. */
  private edits: BufferEdits | undefined = undefined;
  private readonly source: BufferSource;
  /** The next contents come from a new source, and not from another reading of the old one. */
  private isReplaced = true;
  /** The source has a type of its own, as a typed array or a binary file does. */
  private isTyped = false;
  private remainders: Remainders | undefined = undefined;
  private keepsRemainders = false;
  private revision = 0;
  /** What is reserved beyond the contents, as a share of them. */
  private headroom = 0;
  private largest = NaN;
  /** What the shader declares, for contents that leave it open. */
  private declaredBase: BaseType = 'float';
  private declaredSize = 0;
  private usedDeclaredSize = false;

  constructor(
    readonly node: SceneNode<BufferValues>,
    readonly isIndex: boolean,
  ) {
    super(node);
    this.source = new BufferSource(node);
    this.contents = new Derived(node, (files) => this.build(files), { isAlike: () => true });
  }

  /** Throws if the contents are bad or still loading. */
  check(): this {
    this.contents.get();
    return this;
  }

  changed(key: string): boolean {
    if (key === 'page') this.contents.pageChanged();
    else if (key === 'usage') this.dirty.add(0, 1);
    else if (CONTENTS.has(key) || this.usedDeclaredSize) {
      if (this.source.isReplacedBy(key)) {
        this.isReplaced = true;
        this.edits = undefined;
      }
      this.contents.invalidate();
    }
    // New contents say for themselves whether they differ.
    return key === 'usage';
  }

  /** Tells contents without a `type` or a `size` what the shader takes. */
  declare(base: BaseType, size: number): void {
    const retypes = base !== 'float' && base !== this.declaredBase;
    const resizes = size !== this.declaredSize && this.usedDeclaredSize;
    if (retypes) this.declaredBase = base;
    this.declaredSize = size;
    if ((retypes && !this.node.values.type && !this.borrowed) || resizes)
      this.contents.invalidate();
  }

  private readonly vertexSize = (): number => {
    this.usedDeclaredSize = true;
    return this.node.values.size ?? (this.declaredSize || 4);
  };

  private encode(numbers: ArrayLike<number>, type = this.node.values.type): Encoded {
    if (this.isIndex) return encodeIndices(numbers, type);
    return encodeVertices(numbers, type, this.node.values.normalized ? 'float' : this.declaredBase);
  }

  /** The numbers of the source, under what a script has written. */
  private compose(files: Derived): [ArrayLike<number>, BufferEdits?] {
    const { node, edits } = this;
    if (edits && hasOwnType(node.values.data)) return [this.decoded(), edits];
    const numbers = readNumbers(
      node,
      files,
      this.vertexSize,
      (size) => this.setRowSize(size),
      this.declaredBase,
    );
    this.isTyped = hasOwnType(numbers);
    return edits ? edits.applyTo(numbers, this.decoded()) : [numbers];
  }

  private build(files: Derived): number {
    this.usedDeclaredSize = false;
    const [numbers, edits] = this.compose(files);
    this.adopt(
      numbers,
      edits && this.isTyped && this.source.kind !== 'vertices' ? this.type : undefined,
    );
    this.edits = edits;
    return this.revision;
  }

  /**
   * What rounding took from the numbers, which it keeps up to date from now on. The source is read
   * again for it, so that a buffer whose remainders no one asks for need not hold them.
   */
  findRemainders(): Remainders | undefined {
    if (!this.keepsRemainders) {
      this.keepsRemainders = true;
      try {
        const [numbers] = this.compose(this.contents);
        if (numbers.length === this.length) this.noteRemainders(numbers, 0);
      } catch {
        // A new source is on its way, and will have its remainders noted when it comes.
      }
    }
    return this.remainders;
  }

  /** Says whether any has changed. */
  private noteRemainders(numbers: ArrayLike<number>, offset: number): boolean {
    if (this.isIndex || !ROUNDED_TYPES.has(this.type)) return false;
    // Until it is first drawn, there is no telling what will look at it.
    const keepsNear = this.isMagnifiable || !this.front;
    return (this.remainders ??= new Remainders()).note(numbers, this.data, offset, keepsNear);
  }

  private setRowSize(size?: number): void {
    if (size === this.rowSize) return;
    this.rowSize = size;
    if (this.revision) this.node.restructure();
  }

  private decoded(): number[] {
    const restart = this.isIndex && restartIndex(this.data);
    const remainders = this.type === 'float' ? this.remainders?.data : undefined;
    return Array.from(asNumbers(this.data.subarray(0, this.length)), (number, i) =>
      number === restart ? -1 : remainders?.[i] ? number + remainders[i] : number,
    );
  }

  private adopt(numbers: ArrayLike<number>, ownType?: ElementType): void {
    const { values } = this.node;
    const { array, type, converted } = this.encode(numbers, values.type ?? ownType);
    checkBufferSize(array.byteLength);
    const borrowed = numbers === values.data && !converted;
    // The author's own array, and what the GPU wrote, may differ in ways that cannot be seen here.
    const isOpaque = borrowed || this.borrowed || this.writtenByGpu;
    const comparable = type === this.type && !(isOpaque && this.isReplaced);
    this.isReplaced = false;
    if (!comparable || this.dirty.addDifferences(this.data, this.length, array) || !this.revision) {
      if (!comparable || isOpaque) this.dirty.addAll();
      if (this.writtenByGpu) super.reset();
      if (this.isIndex || type !== this.type || array.length !== this.length)
        this.shapeChangedAt = tick();
      this.data = array;
      this.length = array.length;
      this.type = type;
      this.borrowed = borrowed;
      this.largest = NaN;
      this.revision++;
    }
    // Numbers that round to the same floats may still differ.
    if (this.adoptRemainders(numbers)) this.revision++;
  }

  /** Says whether any has changed. Those of written numbers are kept, since no source has them. */
  private adoptRemainders(numbers: ArrayLike<number>): boolean {
    const hadAny = !!this.remainders?.data.length;
    const areKept = this.keepsRemainders || (this.edits && hadAny);
    if (areKept && ROUNDED_TYPES.has(this.type) && !(numbers instanceof Float32Array))
      return this.noteRemainders(numbers, 0);
    this.remainders = undefined;
    return hadAny;
  }

  /** Replaces the numbers from `offset` on, which defaults to the end. */
  write(values: Numbers, offset?: number): void {
    this.check();
    const { length } = this;
    offset ??= length;
    if (!Number.isInteger(offset) || offset < 0 || offset > length)
      throw unexpected(`an offset from 0 to ${length}`, offset);
    const numbers = isTypedArray(values)
      ? values
      : flatNumbers(values, colorWords(this.node.values, this.vertexSize));
    const end = offset + numbers.length;
    if (!this.writeInPlace(numbers, offset, end)) {
      // The type was our own choice, and these numbers need a wider one.
      const all = this.decoded();
      for (let i = 0; i < numbers.length; i++) all[offset + i] = numbers[i];
      this.adopt(all);
    }
    // A typed array is never read anew, so there is no need to know which of its numbers were replaced.
    this.edits ??= new BufferEdits(hasOwnType(this.node.values.data) ? 0 : length);
    this.edits.add(offset, end);
    this.noteRemainders(numbers, offset);
    this.node.markChanged();
  }

  private writeInPlace(numbers: ArrayLike<number>, offset: number, end: number): boolean {
    if (this.type !== 'float') {
      const isFixed = this.node.values.type || this.borrowed;
      if (
        this.isIndex &&
        !isFixed &&
        this.type === 'unsigned-short' &&
        encodeIndices(Array.from(numbers)).type !== this.type
      )
        return false;
      try {
        numbers = this.encode(numbers, this.type).array;
      } catch (thrown) {
        if (isFixed || !(thrown instanceof Mistake)) throw thrown;
        return false;
      }
    }
    if (end > this.data.length) {
      const Type = ELEMENT_ARRAYS[this.type];
      checkBufferSize(end * Type.BYTES_PER_ELEMENT);
      const grown = new Type(
        Math.min(Math.max(end, this.length * 2), LIMITS.bufferBytes / Type.BYTES_PER_ELEMENT),
      );
      grown.set(this.data);
      this.data = grown;
      this.borrowed = false;
    }
    this.data.set(numbers, offset);
    this.dirty.add(offset, end);
    if (this.isIndex) this.largest = Math.max(this.largest, this.largestIn(offset, end));
    if (this.isIndex || end > this.length) this.shapeChangedAt = tick();
    this.length = Math.max(this.length, end);
    return true;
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

  /** No index is larger than this. */
  get indexBound(): number {
    if (Number.isNaN(this.largest)) this.largest = this.largestIn(0, this.length);
    return this.largest;
  }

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

  private take(device: Device): GpuBuffer {
    const usage = USAGES[this.node.values.usage];
    const buffer = device.buffers.take(
      this.isIndex ? GL.ELEMENT_ARRAY_BUFFER : GL.ARRAY_BUFFER,
      usage,
      this.bytes,
    );
    buffer.reserve(this.bytes * (1 + this.headroom));
    return buffer;
  }

  /** The GL buffer, up to date. */
  current(device: Device): GpuBuffer {
    return this.front && this.dirty.isEmpty ? this.front : this.upload(device);
  }

  private upload(device: Device): GpuBuffer {
    const { dirty, bytes, front: previous } = this;
    const { cause } = device;
    device.cause = this.node;
    if (!previous && !this.isMagnifiable && !this.remainders?.isFar) this.remainders = undefined;
    if (!previous || (this.writtenByGpu && bytes > previous.capacity)) {
      this.front = this.take(device);
      this.shapeChangedAt = tick();
      if (!previous) this.refill(device);
      else {
        this.front.copyFrom(previous, 0, 0, Math.min(previous.capacity, bytes));
        device.buffers.give(previous);
      }
    } else if (!this.writtenByGpu && previous.reserve(bytes, USAGES[this.node.values.usage]))
      dirty.addAll();
    dirty.flush(this.front!, this.data, this.length, this.writtenByGpu);
    device.cause = cause;
    return this.front!;
  }

  /** Copies what the GPU wrote into script memory, where it outlasts the next `release`. */
  park(): void {
    if (!this.front || !this.writtenByGpu) return;
    this.parked = [this.current(this.front.device), this.back].flatMap((buffer) =>
      buffer && buffer.capacity >= this.bytes
        ? [buffer.readNow(this.data.slice(0, this.length))]
        : [],
    );
  }

  /** Gives a new GL buffer what was parked, or else all of the author's numbers. */
  private refill(device: Device): void {
    const [front, back] = (this.writtenByGpu && this.parked) || [];
    this.parked = undefined;
    if (front) this.front!.upload(front, 0, front.length);
    else this.dirty.addAll();
    if (back) this.spare(device).upload(back, 0, back.length);
  }

  /** The second buffer, for a pass that captures into this store while it reads it. */
  spare(device: Device): GpuBuffer {
    (this.back ??= this.take(device)).reserve(this.bytes);
    return this.back;
  }

  swap(): void {
    const { front, back } = this;
    if (!back) return;
    this.front = back;
    this.back = front;
    this.shapeChangedAt = tick();
  }

  /** A copy of the contents. Only those that the GPU wrote have to come back from it. */
  async read(): Promise<TypedArray> {
    this.check();
    const { front, writtenByGpu, length } = this;
    const copy = this.data.slice(0, length);
    if (front && writtenByGpu) await readBuffer(this.current(front.device), copy);
    else if (writtenByGpu && this.parked) copy.set(this.parked[0]);
    return asNumbers(copy);
  }

  override reset(): void {
    super.reset();
    this.dirty.addAll();
  }

  release(): void {
    for (const buffer of [this.front, this.back]) buffer?.device.buffers.give(buffer);
    this.front = this.back = undefined;
    if (this.writtenByGpu && !this.parked) this.reset();
  }
}

const USAGES: Record<string, number> = Object.fromEntries(
  ['static', 'dynamic', 'stream'].flatMap((rate) =>
    ['draw', 'read', 'copy'].map((use) => [`${rate}-${use}`, constantOf(`${rate}-${use}`)]),
  ),
);
export const USAGE_NAMES = Object.keys(USAGES);
