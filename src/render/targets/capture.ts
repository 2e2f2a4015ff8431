import { Mistake, quote } from '../../diagnostics/mistake.js';
import { beginCapture, captureInto, endCapture } from '../../gl/transform-feedback.js';
import type { BufferStore } from '../../resources/buffer-store.js';
import { GpuWrites } from '../../resources/gpu-writes.js';
import type { StoreImage } from '../../resources/store.js';
import { GL } from '../../values/gl-constants.js';
import type { Draw } from '../draws/draw.js';
import type { Frame } from '../frame.js';
import type { Destination, Pass } from '../pass.js';
import type { RecordedOutputs } from './recorded-outputs.js';

const ELEMENT_TYPES = { float: 'float', int: 'int', uint: 'unsigned-int', bool: '' };
const VERTICES_PER_PRIMITIVE = new Map<number, number>([
  [GL.POINTS, 1],
  [GL.LINES, 2],
  [GL.TRIANGLES, 3],
]);

/** The buffers of a `transform-feedback` pass. Each draw's vertices follow those of the one before. */
export class Capture implements Destination {
  readonly images: StoreImage[];
  readonly redraw: Destination['redraw'];
  /** The bytes captured so far into each buffer, and whether they go to its spare. */
  private readonly filled: number[];
  private readonly swaps: boolean[];
  private readonly writes: GpuWrites[];
  private paused = false;

  constructor(
    readonly outputs: RecordedOutputs,
    /** One for each output, or one for all if they are interleaved. */
    readonly stores: readonly BufferStore[],
    readonly discards: boolean,
  ) {
    this.images = stores.map((store) => store.image());
    this.writes = stores.map((store) => GpuWrites.to(store));
    this.filled = stores.map(() => 0);
    this.swaps = stores.map(() => false);
    this.redraw = discards ? undefined : this.drawAgain;
  }

  prepare(): void {}

  begin(frame: Frame, pass: Pass): void {
    frame.discarding = this.discards;
    for (let i = 0; i < this.stores.length; i++) {
      this.filled[i] = 0;
      this.swaps[i] = pass.allInputs.has(this.stores[i]);
    }
  }

  /** The numbers that each vertex puts in one of the buffers. */
  private sizeIn(index: number, { setup }: Draw): number {
    const { captured } = setup.linked.reflection;
    const store = this.stores[index];
    let size = 0;
    for (let i = 0; i < captured.length; i++) {
      if (i !== index && !this.outputs.interleaved) continue;
      const { name, type, count } = captured[i];
      if (store.type !== ELEMENT_TYPES[type.base]) {
        const message = `the output ${quote(name)} is a ${type.name}, and this buffer holds ${store.type} data. Give it type="${ELEMENT_TYPES[type.base]}".`;
        throw new Mistake('type-mismatch', message, { culprit: store.owner });
      }
      size += type.size * count;
    }
    return size;
  }

  beginDraw({ device }: Frame, draw: Draw): void {
    if (this.paused) return;
    const { stores, filled, swaps } = this;
    const corners = VERTICES_PER_PRIMITIVE.get(draw.mode);
    if (!corners || draw.setup.geometry.indices) {
      throw new Mistake(
        'state-conflict',
        'transform feedback captures points, lines or triangles, without indices. Use <draw-arrays mode="points">.',
      );
    }
    const vertices = (draw.count - (draw.count % corners)) * Math.abs(draw.instances);
    // All buffers are checked before any is bound, so that an error leaves none bound.
    for (let i = 0; i < stores.length; i++) {
      const needed = filled[i] / 4 + vertices * this.sizeIn(i, draw);
      if (needed <= stores[i].length) continue;
      const message = `capturing ${vertices} vertices needs ${needed} numbers, and it holds ${stores[i].length}. Give it more vertices.`;
      throw new Mistake('out-of-range', message, { culprit: stores[i].owner });
    }
    for (let i = 0; i < stores.length; i++) {
      const bytes = vertices * this.sizeIn(i, draw) * 4;
      const buffer = swaps[i] ? this.writes[i].spare(device) : stores[i].current(device);
      captureInto(device, i, buffer, filled[i], Math.max(bytes, 4));
      filled[i] += bytes;
    }
    beginCapture(device, draw.mode);
  }

  endDraw({ device }: Frame): void {
    if (!this.paused) endCapture(device, this.stores.length);
  }

  end(frame: Frame): void {
    const { stores, filled, swaps } = this;
    const { device } = frame;
    frame.setup = undefined;
    for (let i = 0; i < stores.length; i++) {
      if (!swaps[i]) continue;
      // What was not captured stays as it was.
      this.writes[i]
        .spare(device)
        .copyFrom(stores[i].current(device), filled[i], filled[i], stores[i].bytes - filled[i]);
      this.writes[i].swap();
    }
  }

  /** Draws from the buffers as the last run found them, which gives that run's picture. */
  drawAgain(frame: Frame, pass: Pass, list = pass.list): void {
    const swapAll = () =>
      this.stores.forEach((store, i) => pass.allInputs.has(store) && this.writes[i].swap());
    this.paused = true;
    swapAll();
    list.run(frame);
    swapAll();
    this.paused = false;
  }

  release(): void {}
}
