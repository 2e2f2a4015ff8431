import type { Dependencies } from '../compile/dependencies.js';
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
  /** For each row, the columns that GL has not seen. */
  private starts = new Int32Array(0);
  private ends = new Int32Array(0);
  private isTouched = true;
  private readonly region = { x: 0, y: 0, z: 0, width: 0, height: 0, depth: 1 };

  constructor(owner: Owner | undefined, format: string) {
    super(owner, format, (frame) => this.uploadTouched(frame));
    this.contents.smooth = this.contents.format.base === 'float';
    this.grow(1);
  }

  /** Makes room for this many texels, which replaces `data` if there was none. */
  grow(texels: number): void {
    const { data, capacity: held } = this;
    if (texels <= held) return;
    const { element, channels } = this.contents.format;
    const capacity = (this.capacity = 2 ** Math.ceil(Math.log2(texels)));
    this.data = new ELEMENT_ARRAYS[element](capacity * channels);
    this.ends = new Int32Array(Math.ceil(capacity / ROW));
    this.starts = this.ends.map(() => ROW);
    if (held) this.data.set(data);
    this.isTouched = true;
    this.touch(0, held);
  }

  /** Gives up its contents and their room. */
  shrink(): void {
    this.release();
    this.capacity = 0;
    this.grow(1);
  }

  /** Marks texels, counted along the rows, as changed. */
  touch(start: number, end: number): void {
    const { starts, ends } = this;
    for (let row = start >> ROW_BITS; row * ROW < end; row++) {
      starts[row] = Math.min(starts[row], Math.max(start - row * ROW, 0));
      ends[row] = Math.max(ends[row], Math.min(end - row * ROW, ROW));
      this.isTouched = true;
    }
  }

  /** Each span of touched rows goes as one rectangle. */
  private uploadTouched(frame: Frame): void {
    if (!this.isTouched) return;
    const { starts, ends, region } = this;
    const texture = this.reserve(frame, Math.min(this.capacity, ROW), ends.length);
    for (let row = 0; row < ends.length; row++) {
      if (!ends[row]) continue;
      let end = 0;
      for (region.x = ROW, region.y = row; row < ends.length && ends[row]; row++) {
        region.x = Math.min(region.x, starts[row]);
        end = Math.max(end, ends[row]);
        starts[row] = ROW;
        ends[row] = 0;
      }
      region.width = end - region.x;
      region.height = row - region.y;
      texture.uploadData(this.data, region);
    }
    this.isTouched = false;
  }

  override gatherRead(dependencies: Dependencies): void {
    super.gatherRead(dependencies);
    dependencies.inputs.add(this);
  }

  override release(): void {
    super.release();
    this.touch(0, this.capacity);
  }
}
