import type { Env } from '../../../src/compile/env.js';
import { Mistake, quote } from '../../../src/diagnostics/mistake.js';
import type { Stream } from '../../../src/render/draws/geometry.js';
import type { BufferSetting } from '../../../src/render/draws/streams.js';
import type { Frame } from '../../../src/render/frame.js';
import type { BufferStore } from '../../../src/resources/buffer-store.js';
import { contentsChangedAt, DataTexture } from '../../../src/resources/data-texture.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { isPacked } from '../../../src/values/element-types.js';
import { GL } from '../../../src/values/gl-constants.js';
import { asNumbers } from '../../../src/values/halves.js';
import { withUniforms } from '../layer-2d/index.js';

const REMAINDER = 'se_remainder';
const INPUTS = ['position', 'radius', 'color', 'picture'];

/** Each buffer has a value for each point. Positions are 2D, and whole colours run to their type's top. */
export function withSpriteLayouts(env: Env): Env {
  for (const input of INPUTS) {
    const setting = env.find<BufferSetting>('buffer', input);
    if (!setting) continue;
    const attributes = setting.attributes.map((attribute) => ({
      ...attribute,
      size: attribute.size ?? (attribute.name === 'position' ? 2 : undefined),
      normalized: attribute.normalized ?? attribute.name === 'color',
    }));
    env = env.with(
      'buffer',
      input,
      { ...setting, attributes, divisor: 0 },
      env.link('buffer', input)!.node,
    );
  }
  return env;
}

/** Feeds the shader's remainders from `store`, which is laid out as the positions are. */
export function withRemainders(env: Env, positions: BufferSetting, store: BufferStore): Env {
  const attributes = positions.attributes.map((attribute) =>
    attribute.name === 'position' ? { ...attribute, name: REMAINDER } : attribute,
  );
  const { stride, constant } = positions;
  return env.with('buffer', REMAINDER, {
    store,
    attributes,
    stride,
    constant,
    divisor: 0,
    optional: true,
  });
}

/** What a stored number is multiplied by on its way to the shader. */
export function scaleOf({ store: { type, data }, normalized, constant }: Stream): number {
  if (!normalized || constant || type.endsWith('float')) return 1;
  return 1 / (2 ** (8 * data.BYTES_PER_ELEMENT - (type[0] === 'u' ? 0 : 1)) - 1);
}

const rowShift = ({ device }: Frame): number =>
  Math.min(13, 31 - Math.clz32(device.limit(GL.MAX_TEXTURE_SIZE)));

/** A buffer's numbers, one to a texel. It takes no memory until quads are drawn. */
function textureOf(store: BufferStore, node: SceneNode): DataTexture {
  let copiedAt = -1;
  return new DataTexture(node, 'r32f', (frame, self) => {
    if (copiedAt === contentsChangedAt(store)) return;
    const { type, length, data, writtenByGpu } = store;
    const fits = type === 'float' || type === 'unsigned-byte';
    if (!fits && (writtenByGpu || isPacked(type))) {
      throw new Mistake(
        'unsupported',
        `sprites this large cannot read ${quote(type)} data. Use floats, or set a max-radius.`,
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

/** Lets the quads' shader fetch by index what the points' shader reads as inputs. */
export function withPulledStreams(env: Env, node: SceneNode, streams: readonly Stream[]): Env {
  for (const stream of streams) {
    const { store, input, constant } = stream;
    const texture = node.scene!.renderer!.share(`pulled ${store.id}`, () => textureOf(store, node));
    const name = input.name === REMAINDER ? REMAINDER : `se_${input.name}`;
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
