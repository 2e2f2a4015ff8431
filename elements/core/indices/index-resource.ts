import type { Encoded } from '../../../src/resources/buffer-encoding.js';
import { BufferStore, restartIndex } from '../../../src/resources/buffer-store.js';
import { encodeIndices } from '../../../src/resources/index-encoding.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import type { ElementType } from '../../../src/values/element-types.js';
import { BufferResource, type BufferValues } from '../buffers/index.js';

/** Fills a buffer with indices, where -1 stands for the number that restarts a strip. */
export class IndexResource extends BufferResource {
  constructor(node: SceneNode<BufferValues>) {
    super(node, new BufferStore(node, { isIndex: true }));
  }

  protected override encode(numbers: ArrayLike<number>, type?: ElementType): Encoded {
    return encodeIndices(numbers, type);
  }

  protected override decoded(): number[] {
    const restart = restartIndex(this.store.data);
    return super.decoded().map((index) => (index === restart ? -1 : index));
  }

  protected override writeInPlace(
    numbers: ArrayLike<number>,
    offset: number,
    isFixed: boolean,
  ): boolean {
    const { type } = this.store;
    // 65535 fits in 16 bits, but would be taken for a restart.
    const needsMoreBits =
      !isFixed && type === 'unsigned-short' && encodeIndices(Array.from(numbers)).type !== type;
    return !needsMoreBits && super.writeInPlace(numbers, offset, isFixed);
  }
}
