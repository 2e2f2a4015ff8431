import { BufferStore, contentsChangedAt, type Kept } from '../../../src/index.js';

const NONE = new Float32Array(0);

/**
 * A second buffer, laid out like that of the positions, with what rounding to floats took from them.
 * It stays empty until a view comes close enough to show the difference.
 */
export class PositionRemainders implements Kept {
  readonly store: BufferStore;
  private isWanted = false;
  private copiedAt = -1;

  constructor(private readonly positions: BufferStore) {
    this.store = new BufferStore(positions.owner);
    positions.isMagnifiable = true;
  }

  /** Brings the buffer up to date, and says whether it has changed. */
  update(isNeeded: boolean): boolean {
    const { positions, store } = this;
    this.isWanted ||= isNeeded;
    if (!this.isWanted || this.copiedAt === contentsChangedAt(positions)) return false;
    this.copiedAt = contentsChangedAt(positions);
    const remainders = positions.writtenByGpu ? undefined : positions.source?.findRemainders();
    if (!remainders?.data.length) {
      const hadAny = store.length > 0;
      store.mirror(NONE, 0, 0, 0);
      return hadAny;
    }
    const { length } = positions;
    const { data, start, end } = remainders;
    // GL has seen nothing of a new array, and nothing past the old end of this one.
    const seen = data === store.data ? store.length : 0;
    if (seen < length) store.mirror(data, length, Math.min(start, seen), length);
    else store.mirror(data, length, start, end);
    remainders.start = Infinity;
    remainders.end = 0;
    return true;
  }

  release(): void {
    this.store.release();
  }
}
