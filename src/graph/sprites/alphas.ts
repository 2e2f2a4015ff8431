import type { Stream } from '../draws/geometry.js';
import type { SceneNode } from '../scene-node.js';
import { contentsChangedAt } from '../shapes/data-texture.js';
import { type Changeable, tick } from '../ticks.js';

/** All that picking depends on in a buffer of colours, so that recolouring a point keeps the ids. */
export class Alphas implements Changeable {
  readonly node: SceneNode;
  private known = new Float32Array(0);
  private length = -1;
  private comparedAt = -1;
  private differedAt = 0;

  /** None unless the colours have a buffer to themselves. */
  static among(streams: readonly Stream[]): Alphas | undefined {
    const colors = streams.find(({ input }) => input.name === 'color');
    const sharers = streams.filter(({ store }) => store === colors?.store);
    return sharers.length === 1 ? new Alphas(colors!) : undefined;
  }

  private constructor(private readonly colors: Stream) {
    this.node = colors.store.node;
    this.compare();
  }

  get changedAt(): number {
    if (this.comparedAt !== contentsChangedAt(this.colors.store)) this.compare();
    return this.differedAt;
  }

  private compare(): void {
    const { store, offset, stride, size } = this.colors;
    const { data, length } = store;
    let differs = length !== this.length;
    if (differs) this.known = new Float32Array(size < 4 ? 0 : Math.ceil(length / stride));
    const { known } = this;
    for (let i = 0; i < known.length; i++) {
      const alpha = Math.fround(data[offset + i * stride + 3]) || 0;
      differs ||= alpha !== known[i];
      known[i] = alpha;
    }
    if (differs) this.differedAt = tick();
    this.length = length;
    this.comparedAt = contentsChangedAt(store);
  }
}
