import {
  type Computed,
  type Draw,
  type Frame,
  heap,
  RecordTable,
  type SceneNode,
} from '../../../src/index.js';
import type { ObjectLayout } from './batch-shaders.js';

/** A value's heap slot, the stamp that it had when it was packed, its place and its length. */
const ENTRY = 4;

/** The uniform values that differ among a batch's draws, as a texture. */
export class ObjectTable {
  readonly records: RecordTable;
  private entries = new Int32Array(0);
  private computed: Computed[] = [];

  constructor(node: SceneNode) {
    this.records = new RecordTable(node, 'rgba32ui');
  }

  /** Takes on new draws. While they fit the texture, only the words that differ are uploaded. */
  take(draws: readonly Draw[], { texels, fields }: ObjectLayout): void {
    this.records.grow(draws.length * texels);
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

  /** An unchanged value costs one comparison of stamps. */
  pack(frame: Frame): void {
    const { computed, entries, records } = this;
    const words = records.data as Uint32Array;
    for (let i = 0; i < computed.length; i++) computed[i].refresh(frame);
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
      // Near neighbours are joined here, which spares thousands of calls.
      if (!end || place >> 2 > end + 16) {
        records.touch(start, end);
        start = place >> 2;
      }
      end = (place + length + 3) >> 2;
    }
    records.touch(start, end);
  }
}
