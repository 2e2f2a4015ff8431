import type { Dependencies, Kept } from '../../compile/dependencies.js';
import { heap } from '../../gl/uniform-heap.js';
import type { Changeable } from '../../scene/ticks.js';
import type { UniformShape } from '../../values/glsl-types.js';
import type { Frame } from '../frame.js';

/** Writes as many numbers as it has; the shader's type takes the first of them. */
export type Fill = (out: Float64Array, frame: Frame) => void;

/** A uniform's value that is worked out while the frame runs. */
export class Computed implements Kept {
  readonly slot: number;
  private readonly length: number;
  private epoch = 0;

  constructor(
    private readonly shape: UniformShape,
    private readonly fill: Fill,
    private readonly reads: readonly Changeable[] = [],
    /** Where `fill` writes. Values that come by the thousand share one. */
    private readonly numbers: Float64Array = new Float64Array(
      Math.max(shape.type.size * shape.count, 4),
    ),
  ) {
    this.length = shape.type.size * shape.count;
    this.slot = heap.allocate(this.length);
  }

  refresh(frame: Frame): void {
    if (this.epoch === frame.epoch) return;
    this.fill(this.numbers, frame);
    heap.write(this.slot, this.shape, this.numbers);
    this.epoch = frame.epoch;
  }

  gather(dependencies: Dependencies): void {
    dependencies.kept.add(this);
    for (const read of this.reads) dependencies.reads.add(read);
  }

  release(): void {
    heap.free(this.slot, this.length);
  }
}
