import { type Changeable, type Draw, isPacked, type Stream } from '../../../src/index.js';
import { fragmentShader } from '../../core/programs/index.js';
import { isPaint } from '../pickable/index.js';

/** Stands for a buffer of colours, and only counts as changed when its length or some alpha has. */
class AlphaWatch implements Changeable {
  private alphas = new Float32Array(0);
  private length = -1;
  private type = '';
  private seenAt = -1;
  private latest = 0;

  constructor(private readonly stream: Stream) {}

  get changedAt(): number {
    const { store, size, offset, stride } = this.stream;
    const { changedAt } = store.owner;
    if (changedAt === this.seenAt) return this.latest;
    const { data, length, type } = store;
    let differs = length !== this.length || type !== this.type || isPacked(type);
    if (length !== this.length)
      this.alphas = new Float32Array(size > 3 ? Math.ceil(length / stride) : 0);
    const { alphas } = this;
    for (let i = 0; i < alphas.length; i++) {
      // NaN, for a missing colour, would never equal itself.
      const alpha = Math.fround(data[offset + i * stride + 3]) || 0;
      differs ||= alpha !== alphas[i];
      alphas[i] = alpha;
    }
    [this.length, this.type, this.seenAt] = [length, type, changedAt];
    if (differs) this.latest = changedAt;
    return this.latest;
  }
}

/** By their nodes, the buffers that give built-in shapes their colours, and that nothing else reads. */
export function alphaWatches(draws: readonly Draw[]): Map<Changeable, Changeable> {
  const watches = new Map<Changeable, AlphaWatch>();
  const others = new Set<Changeable>();
  for (const { node, setup } of draws) {
    // An author's shader may discard by colour.
    const isBuiltIn = isPaint(node.tag.byKey.get('color')) && !node.parts(fragmentShader).length;
    for (const stream of setup.geometry.streams) {
      const holder = stream.store.owner;
      if (isBuiltIn && stream.input.name === 'color') watches.set(holder, new AlphaWatch(stream));
      else others.add(holder);
    }
  }
  for (const holder of others) watches.delete(holder);
  return watches;
}
