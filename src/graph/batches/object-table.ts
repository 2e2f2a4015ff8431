import { DirtyRanges } from '../../gl/dirty-ranges.js';
import type { GpuTexture } from '../../gl/texture.js';
import { heap } from '../../gl/uniform-heap.js';
import type { ObjectLayout } from '../../glsl/batch.js';
import type { Computed } from '../draws/computed.js';
import type { Draw } from '../draws/draw.js';
import type { Frame } from '../frame.js';
import type { TextureStore } from '../resources/texture-store.js';

/** A value's heap slot, the stamp that it had when it was packed, its place and its length. */
const ENTRY = 4;

/** The uniform values that differ among a batch's draws, as a texture. */
export class ObjectTable {
  private words = new Uint32Array(0);
  private entries = new Int32Array(0);
  private computed: Computed[] = [];
  private width = 0;
  private texture?: GpuTexture;
  private readonly dirty = new DirtyRanges();
  private readonly region = { x: 0, y: 0, z: 0, width: 0, height: 0, depth: 1 };

  constructor(readonly store: TextureStore) {}

  /** Takes on new draws. While they fit the texture, only the words that differ are uploaded. */
  reset(draws: readonly Draw[], layout: ObjectLayout): void {
    const { texels, rowShift, fields } = layout;
    const capacity = 2 ** Math.ceil(Math.log2(draws.length));
    const width = Math.min(capacity, 2 ** rowShift) * texels;
    const length = capacity * texels * 4;
    if (width !== this.width || length !== this.words.length) {
      const data = (this.words = new Uint32Array(length));
      this.width = width;
      this.store.node.assign({ format: 'rgba32ui', width, height: length / 4 / width, data });
      this.dirty.addAll();
    }

    const { uniforms } = draws[0].setup;
    const places = fields.map(({ field }) => uniforms.findIndex((each) => each === field));
    const entries = (this.entries = new Int32Array(draws.length * fields.length * ENTRY));
    const computed = new Set<Computed>();
    let at = 0;
    draws.forEach((draw, object) => {
      draw.computed?.forEach((value) => computed.add(value));
      for (let i = 0; i < fields.length; i++) {
        entries[at++] = draw.slots[places[i]];
        entries[at++] = -1;
        entries[at++] = object * texels * 4 + fields[i].offset;
        entries[at++] = fields[i].length;
      }
    });
    this.computed = [...computed];
  }

  update(frame: Frame): void {
    const { computed, dirty, words } = this;
    for (let i = 0; i < computed.length; i++) computed[i].refresh(frame);
    this.pack();
    if (dirty.isEmpty) return;
    this.texture = this.store.current(frame);
    dirty.flush(this, words, words.length);
  }

  /** An unchanged value costs one comparison of stamps. */
  private pack(): void {
    const { entries, words, dirty } = this;
    const { uints } = heap;
    let start = 0;
    let end = 0;
    for (let at = 0; at < entries.length; at += ENTRY) {
      const slot = entries[at];
      const stamp = uints[slot - 1] | 0;
      if (stamp === entries[at + 1]) continue;
      entries[at + 1] = stamp;
      const place = entries[at + 2];
      const length = entries[at + 3];
      let difference = 0;
      for (let i = 0; i < length; i++) {
        difference |= words[place + i] ^ uints[slot + i];
        words[place + i] = uints[slot + i];
      }
      if (!difference) continue;
      // Near neighbours are joined here, so that thousands of them need no sorting.
      if (!end || place > end + 64) {
        dirty.add(start, end);
        start = place;
      }
      end = place + length;
    }
    dirty.add(start, end);
  }

  /** A range within one row goes as it is, and any other as whole rows. */
  upload(words: Uint32Array, start: number, end: number): void {
    const { width, region } = this;
    const first = start >> 2;
    const last = (end - 1) >> 2;
    region.y = Math.floor(first / width);
    region.height = Math.floor(last / width) - region.y + 1;
    region.x = region.height > 1 ? 0 : first % width;
    region.width = region.height > 1 ? width : last - first + 1;
    this.texture!.uploadData(words, region);
  }
}
