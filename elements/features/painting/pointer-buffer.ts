import {
  boolean,
  type BufferSetting,
  BufferStore,
  defineTag,
  type Device,
  inherited,
  LIMITS,
  name,
  namedBinding,
  oneOf,
  ownerOf,
  patchable,
  positive,
  type SceneNode,
  tick,
  type ToPicture,
  use,
  warning,
  whole,
} from '../../../src/index.js';
import {
  bufferAttributes,
  bufferMembers,
  BufferResource,
  type BufferValues,
} from '../../core/buffers/index.js';
import { followPointer } from '../../core/pointer/index.js';
import { Pen } from './pen.js';

/** x, y, pressure and the number of the stroke. */
const STRIDE = 4;
const LEAST_SPACING = 0.1;
const FULL = `it holds ${LIMITS.pointerSamples} samples. Call clear() to go on, or add consume.`;

interface Values extends BufferValues {
  space: string;
  spacing?: number;
  consume?: boolean;
}

class SampleStore extends BufferStore {
  private readonly pen = new Pen((...sample) => this.addSample(...sample));
  private last = [0, 0, 0];
  private stroke = -1;
  private wasDrawn = false;

  constructor(private readonly node: SceneNode<Values>) {
    super(node);
    followPointer(this, {
      onPointer: (event, toPicture) => this.onPointer(event, toPicture),
      afterFrame: () => this.afterFrame(),
      reset: () => this.clear(),
    });
  }

  private onPointer(event: PointerEvent, toPicture: ToPicture): void {
    this.node.applyEdits();
    this.pen.follow(event, toPicture);
  }

  private addSample(u: number, v: number, pressure: number, starts: boolean): void {
    const { space, spacing = Infinity } = this.node.values;
    const { cssWidth, cssHeight, width, height } = this.node.scene!.view;
    const from = this.last;
    const to = (this.last = [u, v, pressure]);
    const distance = starts ? 0 : Math.hypot((u - from[0]) * cssWidth, (v - from[1]) * cssHeight);
    const steps = Math.ceil(distance / Math.max(spacing, LEAST_SPACING)) || 1;
    if (starts) this.stroke++;
    if (this.length / STRIDE + steps > LIMITS.pointerSamples)
      return this.node.setMistake('full', warning('limit', FULL));
    const numbers = [];
    for (let step = 1; step <= steps; step++) {
      const [x, y, force] = to.map((end, i) => end + (from[i] - end) * (1 - step / steps));
      if (space === 'css') numbers.push(x * cssWidth, y * cssHeight);
      else if (space === 'clip') numbers.push(x * 2 - 1, 1 - y * 2);
      else if (space === 'uv') numbers.push(x, 1 - y);
      else numbers.push(x * width, (1 - y) * height);
      numbers.push(force, this.stroke);
    }
    (this.node.resource as BufferResource).write(numbers);
  }

  override current(device: Device): ReturnType<BufferStore['current']> {
    this.wasDrawn = true;
    return super.current(device);
  }

  /** Samples wait for a pass that did not run in this frame. Emptying is no change, so it runs nothing. */
  private afterFrame(): void {
    if (this.wasDrawn && this.node.values.consume) this.empty();
    this.wasDrawn = false;
  }

  private empty(): void {
    if (!this.length) return;
    this.length = 0;
    this.node.setMistake('full');
    this.shapeChangedAt = tick();
  }

  clear(): void {
    this.empty();
    this.stroke = this.pen.isDown ? 0 : -1;
    this.node.markChanged();
  }
}

const members = {
  push: bufferMembers.push,
  read: bufferMembers.read,
  clear: {
    doc: '`clear()` forgets the samples.',
    call: (node: SceneNode<unknown, BufferResource>) =>
      (ownerOf(node).resource.store as SampleStore).clear(),
  },
};

export const pointerBuffer = defineTag({
  name: 'pointer-buffer',
  summary:
    'A vertex buffer of the places where the pressed pointer has been. A sample is x, y, pressure and the number of its stroke; the input takes as many of these as it declares.',
  kind: 'setting',
  like: 'vertex-buffer',
  calls: ['bufferSubData', 'vertexAttribPointer'],
  attributes: {
    name: { ...name, doc: "The vertex shader's input." },
    use,
    size: { type: whole(1, 4), doc: 'Numbers to take of each sample, if not as declared.' },
    stride: { type: whole(STRIDE), default: STRIDE, doc: 'Numbers from one vertex to the next.' },
    divisor: { type: whole(), doc: 'With 1, each sample is an instance.' },
    usage: { ...bufferAttributes.usage, default: 'dynamic-draw' },
    ...patchable({
      consume: {
        type: boolean,
        doc: 'Empties it after each frame that drew it, for drawing into `render-targets preserve`.',
      },
      spacing: {
        type: positive,
        doc: 'Adds samples along fast strokes, so that neighbours are at most this many CSS pixels apart.',
      },
      space: {
        type: oneOf(['css', 'clip', 'uv', 'pixels']),
        default: 'css' as const,
        doc: 'The coordinates of new samples: CSS pixels from the top left or, from the bottom left, -1…1, 0…1 or those of `gl_FragCoord`.',
      },
    }),
  },
  resource: (node) => new BufferResource(node, new SampleStore(node)),
  members,
  bindings: (node) =>
    namedBinding('buffer', node, (chain): BufferSetting => ({
      store: chain.at(-1)!.resource.check(),
      attributes: [{ node, name: inherited(chain, 'name')!, size: inherited(chain, 'size') }],
      stride: node.values.stride,
      divisor: inherited(chain, 'divisor') ?? 0,
      constant: false,
    })),
});
