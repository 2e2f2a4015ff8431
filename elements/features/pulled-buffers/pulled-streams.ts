import {
  asNumbers,
  type BufferStore,
  contentsChangedAt,
  DataTexture,
  type Env,
  type Frame,
  GL,
  isPacked,
  Mistake,
  quote,
  type SceneNode,
  type Stream,
} from '../../../src/index.js';
import { withUniforms } from '../layer-2d/index.js';
import { scaleOf } from '../point-buffers/index.js';

const rowShift = ({ device }: Frame): number =>
  Math.min(13, 31 - Math.clz32(device.limit(GL.MAX_TEXTURE_SIZE)));

/** A buffer's numbers, `channels` to a texel. It takes no memory until it is drawn with. */
function textureOf(store: BufferStore, node: SceneNode, channels: number): DataTexture {
  let copiedAt = -1;
  return new DataTexture(node, 'r32f', (frame, self) => {
    if (copiedAt === contentsChangedAt(store)) return;
    const { type, data, writtenByGpu } = store;
    const length = Math.floor(store.length / channels);
    const fits = type === 'float' || type === 'unsigned-byte';
    if (!fits && (writtenByGpu || isPacked(type))) {
      throw new Mistake(
        'unsupported',
        `wide lines and large sprites cannot read ${quote(type)} data. Use floats.`,
        { culprit: store.owner },
      );
    }
    const texels = length || 1;
    const width = Math.min(1 << rowShift(frame), 2 ** Math.ceil(Math.log2(texels)));
    const texture = self.reserve(
      frame,
      width,
      Math.ceil(texels / width),
      'rgba'.slice(0, channels) + (type === 'unsigned-byte' ? '8' : '32f'),
    );
    texture.uploadRun(
      writtenByGpu ? store.current(frame.device) : fits ? data : new Float32Array(asNumbers(data)),
      length,
    );
    copiedAt = contentsChangedAt(store);
  });
}

/** Whether a vertex fits one texel, so that one fetch brings all of it. */
const isWhole = ({ size, offset, stride, constant }: Stream): boolean =>
  !constant && !offset && stride === size && size <= 4;

const nameOf = ({ input: { name } }: Stream): string =>
  name.startsWith('se_') ? name : `se_${name}`;

/** What `pullGlsl` must be told of these streams, before it. */
export const pullSwitches = (streams: readonly Stream[]): string =>
  streams.map((stream) => (isWhole(stream) ? `#define ${nameOf(stream)}_whole\n` : '')).join('');

/** Lets a shader fetch by index, with `pullGlsl`, what another reads as inputs. */
export function withPulledStreams(env: Env, node: SceneNode, streams: readonly Stream[]): Env {
  for (const stream of streams) {
    const { store, constant } = stream;
    const channels = isWhole(stream) ? stream.size : 1;
    const texture = node.scene!.renderer!.share(`pulled ${store.id} ${channels}`, () =>
      textureOf(store, node, channels),
    );
    const name = nameOf(stream);
    env = withUniforms(texture.bindIn(env, `${name}_data`), node, [], {
      [`${name}_layout`]: (out) => {
        out[0] = constant ? 0 : stream.offset;
        out[1] = constant ? 0 : stream.stride;
        out[2] = Math.min(stream.size, store.length);
        out[3] = scaleOf(stream) * (store.type === 'unsigned-byte' ? 255 : 1);
      },
    });
  }
  return withUniforms(env, node, [], { se_shift: (out, frame) => (out[0] = rowShift(frame)) });
}
