import { readPixels } from '../../src/gl/readback.js';
import { nothingToRead } from '../../src/graph/commands/pixel-source.js';
import type { TextureStore } from '../../src/graph/resources/texture-store.js';
import type { SceneNode } from '../../src/graph/scene-node.js';
import type { TypedArray } from '../../src/values/number-lists.js';
import { settled } from '../settled.js';

/** The texels, width and height of a texture that one of the tag's own blocks has drawn. */
export const readStore = (
  node: SceneNode,
  storeOf: () => TextureStore,
): Promise<[TypedArray, number, number]> =>
  settled(node, async (driver) => {
    const compilation = driver?.scene.compilation;
    const fault = compilation
      ?.mistakes()
      .find(({ culprit, severity }) => culprit === node && severity === 'error');
    if (!compilation?.blocks.some((block) => block.node === node) || fault)
      throw fault ?? nothingToRead();
    const { device, frame } = compilation;
    const texture = storeOf().current(frame);
    const { width, height, format } = texture.shape;
    frame.setup = undefined;
    device.scratch.view(texture).readFrom(0);
    return [await readPixels(device, { x: 0, y: 0, width, height }, format), width, height];
  });
