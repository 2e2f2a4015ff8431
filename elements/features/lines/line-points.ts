import { asNumbers, type BufferStore, type Stream } from '../../../src/index.js';
import { isKnown, scaleOf } from '../point-buffers/index.js';

/** The positions as the processor sees them, until they next change. */
export class LinePoints {
  /** If not, only the GPU has them, and each is taken to be there and to differ from the others. */
  readonly areKnown: boolean;
  private readonly data: ArrayLike<number>;
  private readonly remainders: ArrayLike<number> | undefined;
  private readonly scale: number;

  constructor(
    private readonly stream: Stream,
    readonly count: number,
    remainders?: BufferStore,
  ) {
    this.areKnown = isKnown(stream);
    this.data = asNumbers(stream.store.data);
    this.remainders = remainders?.length ? remainders.data : undefined;
    this.scale = scaleOf(stream);
  }

  coordinate(vertex: number, axis: number): number {
    const { offset, stride, size, constant } = this.stream;
    if (axis >= size) return 0;
    const at = constant ? axis : offset + vertex * stride + axis;
    const { data, remainders } = this;
    return remainders ? Math.fround(data[at]) + remainders[at] : data[at] * this.scale;
  }

  has(vertex: number): boolean {
    if (vertex >= this.count) return false;
    if (!this.areKnown) return true;
    let sum = 0;
    for (let k = 0; k < 3; k++) sum += this.coordinate(vertex, k);
    return Number.isFinite(sum);
  }

  coincide(a: number, b: number): boolean {
    if (!this.areKnown) return a === b;
    for (let k = 0; k < 3; k++) if (this.coordinate(a, k) !== this.coordinate(b, k)) return false;
    return true;
  }
}
