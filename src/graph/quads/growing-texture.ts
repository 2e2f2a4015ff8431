import { ELEMENT_ARRAYS } from '../../values/element-types.js';
import type { TypedArray } from '../../values/number-lists.js';
import type { Census } from '../census.js';
import type { Frame } from '../frame.js';
import type { Scene } from '../scene.js';
import { DataTexture } from '../shapes/data-texture.js';

/** The widest texture that every device has. */
export const ROW_BITS = 11;
export const ROW = 1 << ROW_BITS;

/** A texture with a copy in memory. Its rows double on demand, and only what is touched uploads. */
export class GrowingTexture extends DataTexture {
  data!: TypedArray;
  /** For each row, the columns that GL has not seen. */
  private starts = new Int32Array(0);
  private ends = new Int32Array(0);
  private isTouched = true;
  private readonly region = { x: 0, y: 0, z: 0, width: 0, height: 0, depth: 1 };

  constructor(scene: Scene, format: string) {
    super(scene.root, format, (frame) => this.uploadTouched(frame));
    this.contents.smooth = this.contents.format.base === 'float';
    this.grow(1);
  }

  grow(rows: number): void {
    const { data } = this;
    const held = this.ends.length;
    if (rows <= held) return;
    const { element, channels } = this.contents.format;
    const height = 2 ** Math.ceil(Math.log2(rows));
    this.data = new ELEMENT_ARRAYS[element](ROW * height * channels);
    this.starts = new Int32Array(height).fill(ROW);
    this.ends = new Int32Array(height);
    if (held) this.data.set(data);
    this.touch(0, held * ROW);
  }

  /** Marks texels, counted along the rows, as changed. */
  touch(start: number, end: number): void {
    const { starts, ends } = this;
    for (let row = start >> ROW_BITS; row * ROW < end; row++) {
      starts[row] = Math.min(starts[row], Math.max(start - row * ROW, 0));
      ends[row] = Math.max(ends[row], Math.min(end - row * ROW, ROW));
    }
    this.isTouched = true;
  }

  /** Each stretch of touched rows goes as one rectangle. */
  private uploadTouched(frame: Frame): void {
    if (!this.isTouched) return;
    const { starts, ends, region } = this;
    const texture = this.reserve(frame, ROW, ends.length);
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

  override gatherRead(census: Census): void {
    super.gatherRead(census);
    census.inputs.add(this);
  }
}
