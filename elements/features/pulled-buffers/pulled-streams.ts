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

/** A buffer's numbers, one to a texel. It takes no memory until it is drawn with. */
function textureOf(store: BufferStore, node: SceneNode): DataTexture {
  let copiedAt = -1;
  return new DataTexture(node, 'r32f', (frame, self) => {
    if (copiedAt === contentsChangedAt(store)) return;
    const { type, length, data, writtenByGpu } = store;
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
      type === 'unsigned-byte' ? 'r8' : 'r32f',
    );
    texture.uploadRun(
      writtenByGpu ? store.current(frame.device) : fits ? data : new Float32Array(asNumbers(data)),
      length,
    );
    copiedAt = contentsChangedAt(store);
  });
}

/** Lets a shader fetch by index, with `pullGlsl`, what another reads as inputs. */
export function withPulledStreams(env: Env, node: SceneNode, streams: readonly Stream[]): Env {
  for (const stream of streams) {
    const { store, input, constant } = stream;
    const texture = node.scene!.renderer!.share(`pulled ${store.id}`, () => textureOf(store, node));
    const name = input.name.startsWith('se_') ? input.name : `se_${input.name}`;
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
