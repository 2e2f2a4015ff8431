import { Mistake } from '../../../src/diagnostics/mistake.js';
import type { LoadedNumbers } from '../../../src/extensions/loader.js';
import { type Encoded, encodeVertices } from '../../../src/resources/buffer-encoding.js';
import { Remainders, ROUNDED_TYPES } from '../../../src/resources/buffer-remainders.js';
import { type BufferSource, BufferStore } from '../../../src/resources/buffer-store.js';
import { Derived, WAITING } from '../../../src/scene/derived.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import type { Resource } from '../../../src/scene/tag.js';
import type { ElementType } from '../../../src/values/element-types.js';
import type { BaseType } from '../../../src/values/glsl-types.js';
import { asNumbers } from '../../../src/values/halves.js';
import {
  flatNumbers,
  isTypedArray,
  type Numbers,
  type TypedArray,
  unexpected,
} from '../../../src/values/number-lists.js';
import { type BufferValues, colorWords, hasOwnType, readSource } from './buffer-contents.js';
import { BufferEdits } from './buffer-edits.js';
import { CONTENTS, SourceWatch } from './source-watch.js';

/** The resource of a child tag that has a say in how its buffer's source is read. */
export interface BufferPart extends Resource {
  /** Throws if it cannot work in a buffer with these attributes. */
  checkBuffer(values: BufferValues): void;
}

const asPart = ({ isDisabled, tag, resource }: SceneNode): BufferPart[] =>
  !isDisabled && tag.kind === 'part' && resource && 'checkBuffer' in resource
    ? [resource as BufferPart]
    : [];

const NO_PARTS: BufferPart[] = [];

const partsOf = ({ children }: SceneNode) =>
  children.length ? children.flatMap(asPart) : NO_PARTS;

/** Fills a buffer from its tag's attributes, text and files, and from what a script writes to the tag. */
export class BufferResource implements Resource, BufferSource {
  /** From the loader of its file, if that has more to say of a vertex. */
  record: LoadedNumbers['record'] = undefined;
  private readonly contents: Derived<number>;
  private hadParts = false;
  /** The store's `data` is the author's own array, which may have changed behind our back. */
  private borrowed = false;
  /** What `write` and `push` have changed since the source was last replaced. */
  private edits: BufferEdits | undefined = undefined;
  private readonly watch: SourceWatch;
  /** The next contents come from a new source, and not from another reading of the old one. */
  private isReplaced = true;
  /** The source has a type of its own, as a typed array or a binary file does. */
  private isTyped = false;
  private remainders: Remainders | undefined = undefined;
  private keepsRemainders = false;
  private revision = 0;
  /** What the shader declares, for contents that leave it open. */
  private declaredBase: BaseType = 'float';
  private declaredSize = 0;
  private usedDeclaredSize = false;

  constructor(
    readonly node: SceneNode<BufferValues>,
    readonly store = new BufferStore(node),
  ) {
    store.source = this;
    store.setUsage(node.values.usage);
    this.watch = new SourceWatch(node);
    this.contents = new Derived(node, (files) => this.build(files), { isAlike: () => true });
  }

  /** Throws if the contents are bad or still loading. */
  check(): BufferStore {
    this.contents.get();
    return this.store;
  }

  changed(key: string): boolean {
    if (key === 'page') this.contents.pageChanged();
    else if (key === 'usage') this.store.setUsage(this.node.values.usage);
    else if (CONTENTS.has(key) || this.usedDeclaredSize) {
      if (this.watch.isReplacedBy(key)) {
        this.isReplaced = true;
        this.edits = undefined;
      }
      this.contents.invalidate();
    }
    if (key === 'children' && (this.hadParts || partsOf(this.node).length)) this.reread();
    // New contents say for themselves whether they differ.
    return key === 'usage';
  }

  /** Has the source read again, as a part must when it changes. */
  reread(): void {
    this.contents.invalidate();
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

  protected encode(numbers: ArrayLike<number>, type?: ElementType): Encoded {
    return encodeVertices(numbers, type, this.node.values.normalized ? 'float' : this.declaredBase);
  }

  /** The numbers of the source, under what a script has written. */
  private compose(files: Derived): [ArrayLike<number>, BufferEdits?] {
    const { node, edits } = this;
    if (edits && hasOwnType(node.values.data)) return [this.decoded(), edits];
    let loaded: LoadedNumbers;
    try {
      loaded = readSource(node, files, this.vertexSize, this.declaredBase);
    } catch (thrown) {
      // The old numbers stay while new ones are on their way, and their warning with them.
      if (thrown !== WAITING) node.setMistake('file');
      throw thrown;
    }
    node.setMistake('file', loaded.warning);
    this.record = loaded.record;
    this.setVertexSize(loaded.vertexSize);
    const numbers = flatNumbers(loaded.numbers, colorWords(node.values, this.vertexSize));
    this.isTyped = hasOwnType(numbers);
    return edits ? edits.applyTo(numbers, this.decoded()) : [numbers];
  }

  private build(files: Derived): number {
    const parts = partsOf(this.node);
    this.hadParts = parts.length > 0;
    for (let i = 0; i < parts.length; i++) parts[i].checkBuffer(this.node.values);
    this.usedDeclaredSize = false;
    const { 0: numbers, 1: edits } = this.compose(files);
    this.adopt(
      numbers,
      edits && this.isTyped && this.watch.kind !== 'vertices' ? this.store.type : undefined,
    );
    this.edits = edits;
    return this.revision;
  }

  allocated(): void {
    if (!this.store.isMagnifiable && !this.remainders?.isFar) this.remainders = undefined;
  }

  /** The source is read again for them, so that a buffer need not hold them until they are asked for. */
  findRemainders(): Remainders | undefined {
    if (!this.keepsRemainders) {
      this.keepsRemainders = true;
      try {
        const [numbers] = this.compose(this.contents);
        if (numbers.length === this.store.length) this.noteRemainders(numbers, 0);
      } catch {
        // A new source is on its way, and will have its remainders noted when it comes.
      }
    }
    return this.remainders;
  }

  /** Says whether any has changed. */
  private noteRemainders(numbers: ArrayLike<number>, offset: number): boolean {
    if (this.store.isIndex || !ROUNDED_TYPES.has(this.store.type)) return false;
    // Until it is first drawn, there is no telling what will look at it.
    const keepsNear = this.store.isMagnifiable || !this.store.front;
    return (this.remainders ??= new Remainders()).note(numbers, this.store.data, offset, keepsNear);
  }

  private setVertexSize(size?: number): void {
    if (size === this.store.vertexSize) return;
    this.store.vertexSize = size;
    if (this.revision) this.node.restructure();
  }

  protected decoded(): number[] {
    const { data, length, type } = this.store;
    const remainders = type === 'float' ? this.remainders?.data : undefined;
    return Array.from(asNumbers(data.subarray(0, length)), (number, i) =>
      remainders?.[i] ? number + remainders[i] : number,
    );
  }

  private adopt(numbers: ArrayLike<number>, ownType?: ElementType): void {
    const { store } = this;
    const { values } = this.node;
    const { array, type, converted } = this.encode(numbers, values.type ?? ownType);
    const borrowed = numbers === values.data && !converted;
    // The author's own array, and what the GPU wrote, may differ in ways that cannot be seen here.
    const isOpaque = borrowed || this.borrowed || store.writtenByGpu;
    const comparable = this.revision && type === store.type && !(isOpaque && this.isReplaced);
    if (!comparable || store.update(array)) {
      if (!comparable || isOpaque) store.set(array, type);
      this.borrowed = borrowed;
      this.revision++;
    }
    this.isReplaced = false;
    // Numbers that round to the same floats may still differ.
    if (this.adoptRemainders(numbers)) this.revision++;
  }

  /** Says whether any has changed. Those of written numbers are kept, since no source has them. */
  private adoptRemainders(numbers: ArrayLike<number>): boolean {
    const hadAny = !!this.remainders?.data.length;
    const areKept = this.keepsRemainders || (this.edits && hadAny);
    if (areKept && ROUNDED_TYPES.has(this.store.type) && !(numbers instanceof Float32Array))
      return this.noteRemainders(numbers, 0);
    this.remainders = undefined;
    return hadAny;
  }

  /** Replaces the numbers from `offset` on, which defaults to the end. */
  write(values: Numbers, offset?: number): void {
    this.check();
    const { length } = this.store;
    offset ??= length;
    if (!Number.isInteger(offset) || offset < 0 || offset > length)
      throw unexpected(`an offset from 0 to ${length}`, offset);
    const numbers = isTypedArray(values)
      ? values
      : flatNumbers(values, colorWords(this.node.values, this.vertexSize));
    const end = offset + numbers.length;
    if (!this.writeInPlace(numbers, offset, !!this.node.values.type || this.borrowed)) {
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

  /** Says whether the numbers fit the type that the buffer has. They must, if that `isFixed`. */
  protected writeInPlace(numbers: ArrayLike<number>, offset: number, isFixed: boolean): boolean {
    if (this.store.type !== 'float') {
      try {
        numbers = this.encode(numbers, this.store.type).array;
      } catch (thrown) {
        if (isFixed || !(thrown instanceof Mistake)) throw thrown;
        return false;
      }
    }
    const { data } = this.store;
    this.store.write(numbers, offset);
    this.borrowed &&= this.store.data === data;
    return true;
  }

  async read(): Promise<TypedArray> {
    return this.check().read();
  }

  release(): void {
    this.store.release();
  }
}
