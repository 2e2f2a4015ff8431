import {
  asNumbers,
  type BufferStore,
  contentsChangedAt,
  type Frame,
  type Kept,
  type Stream,
} from '../../../src/index.js';
import { isKnown, scaleOf } from '../point-buffers/index.js';
import { type PointList, shareWithin } from './point-list.js';

/** Fewer points are drawn sooner than they are sorted. */
const FEWEST_CULLED = 4096;
/** Data counts as still once it has been drawn this often unchanged. */
const STILL_FRAMES = 3;

/** What the processor knows of the points in some buffers. All that draw those buffers share it. */
export class SpriteData implements Kept {
  private list: PointList | undefined = undefined;
  private movedAt = -1;
  private stillFrames = 0;
  private countedIn = 0;
  private largest = 0;
  private measuredAt = -1;

  constructor(
    private readonly position: Stream,
    private readonly axes: number,
    private readonly radius?: Stream,
    private readonly remainders?: BufferStore,
  ) {}

  /** Undefined without a buffer of radii, and infinite if only the GPU knows them. */
  get largestRadius(): number | undefined {
    const { radius } = this;
    if (!radius) return undefined;
    if (!isKnown(radius)) return Infinity;
    const { store, offset, stride } = radius;
    const { length } = store;
    const data = asNumbers(store.data);
    if (this.measuredAt !== contentsChangedAt(store)) {
      let largest = 0;
      for (let i = offset; i < length; i += stride) if (data[i] > largest) largest = data[i];
      this.largest = largest * scaleOf(radius);
      this.measuredAt = contentsChangedAt(store);
    }
    return this.largest;
  }

  /** Whether there are many points and they have stayed where they are. Call it in each frame. */
  isStill(frame: Frame): boolean {
    const { position } = this;
    const changedAt = Math.max(
      contentsChangedAt(position.store),
      this.remainders?.shapeChangedAt ?? 0,
    );
    if (changedAt !== this.movedAt) {
      this.movedAt = changedAt;
      this.stillFrames = 0;
      this.release();
    }
    if (this.countedIn !== frame.id) this.stillFrames++;
    this.countedIn = frame.id;
    const isMany = position.store.length >= FEWEST_CULLED * position.stride;
    return this.stillFrames >= STILL_FRAMES && isMany && isKnown(position);
  }

  /** The points, unless only the GPU knows them. It is a new object once they have moved. Call `isStill` first. */
  get points(): PointList | undefined {
    const { position, axes } = this;
    if (!isKnown(position)) return undefined;
    const { store, offset, stride, size } = position;
    return (this.list ??= {
      data: asNumbers(store.data),
      remainders: this.remainders?.length ? this.remainders.data : undefined,
      offset,
      stride,
      axes,
      scale: scaleOf(position),
      count: Math.floor((store.length - offset - size) / stride) + 1,
    });
  }

  /** An estimate of the share of the points that lie within the planes. */
  shareWithin(planes: Float64Array): number {
    const { points } = this;
    return points ? shareWithin(points, planes) : 1;
  }

  release(): void {
    this.list = undefined;
  }
}
