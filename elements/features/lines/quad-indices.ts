import { BufferStore } from '../../../src/index.js';

const CORNERS = [0, 1, 2, 2, 1, 3];

/** Two triangles for each four vertices. Instancing would need no indices, but is slow on some devices. */
export class QuadIndices extends BufferStore {
  constructor() {
    super(undefined, { isIndex: true });
  }

  /** Makes sure of this many quads, and returns how many indices they take. */
  reserve(quads: number): number {
    const needed = quads * CORNERS.length;
    if (needed > this.length) {
      const data = new Uint32Array(Math.max(needed, 2 * this.length));
      for (let i = 0; i < data.length; i++) data[i] = 4 * Math.floor(i / 6) + CORNERS[i % 6];
      this.mirror(data, data.length, this.length, data.length);
    }
    return needed;
  }
}
