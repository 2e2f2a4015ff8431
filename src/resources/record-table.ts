import type { Dependencies } from '../compile/dependencies.js';
import { DirtyRanges } from '../gl/dirty-ranges.js';
import type { GpuTexture } from '../gl/texture.js';
import { ROW, ROW_BITS } from '../glsl/rows.glsl.js';
import type { Frame } from '../render/frame.js';
import { ELEMENT_ARRAYS } from '../values/element-types.js';
import type { TypedArray } from '../values/number-lists.js';
import { DataTexture } from './data-texture.js';
import type { Owner } from './store.js';

/** A list of texels with a copy in memory. It doubles on demand, and only what is touched is uploaded. */
export class RecordTable extends DataTexture {
  data!: TypedArray;
  private capacity = 0;
  private target!: GpuTexture;
  private readonly dirty = new DirtyRanges();
  /** The rectangle that the next upload takes. */
  private readonly region = { x: 0, y: 0, z: 0, width: 0, height: 0, depth: 1 };

  constructor(owner: Owner | undefined, format: string) {
    super(owner, format, (frame) => this.uploadTouched(frame));
    // Bytes may be a picture, such as glyphs. Many phones cannot filter floats.
    const { base, element } = this.contents.format;
    this.contents.smooth = base === 'float' && element === 'unsigned-byte';
    this.grow(1);
  }

  /** Makes room for this many texels, which replaces `data` if there was none. */
  grow(texels: number): void {
    const { data, capacity: held } = this;
    if (texels <= held) return;
    const { element, channels } = this.contents.format;
    const capacity = (this.capacity = 2 ** Math.ceil(Math.log2(texels)));
    this.data = new ELEMENT_ARRAYS[element](capacity * channels);
    if (held) this.data.set(data);
    this.dirty.addAll();
  }

  /** Gives up its contents and their room. */
  shrink(): void {
    this.release();
    this.capacity = 0;
    this.grow(1);
  }

  /** Marks texels, counted along the rows, as changed. */
  touch(start: number, end: number): void {
    this.dirty.add(start, end);
  }

  private uploadTouched(frame: Frame): void {
    const { capacity, dirty } = this;
    this.target = this.reserve(frame, Math.min(capacity, ROW), Math.ceil(capacity / ROW));
    if (dirty.isEmpty) return;
    dirty.flush(this.rows, this.data, capacity, true);
    this.sendRegion();
  }

  /** Takes ranges in order. Each span of touched rows goes as one rectangle. */
  private readonly rows = {
    upload: (_: TypedArray, start: number, end: number): void => {
      const { region } = this;
      const first = start >> ROW_BITS;
      const last = (end - 1) >> ROW_BITS;
      if (first > region.y + region.height) this.sendRegion();
      let left = first < last ? 0 : start - first * ROW;
      let right = first < last ? ROW : end - last * ROW;
      if (region.height) {
        right = Math.max(right, region.x + region.width);
        left = Math.min(left, region.x);
      } else region.y = first;
      region.x = left;
      region.width = right - left;
      region.height = last + 1 - region.y;
    },
  };

  private sendRegion(): void {
    if (this.region.height) this.target.uploadData(this.data, this.region);
    this.region.height = 0;
  }

  override gatherRead(dependencies: Dependencies): void {
    super.gatherRead(dependencies);
    dependencies.inputs.add(this);
  }

  override release(): void {
    super.release();
    this.dirty.addAll();
  }
}
