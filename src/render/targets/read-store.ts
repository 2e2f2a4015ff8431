import { readPixels } from '../../gl/readback.js';
import { settled } from '../../page/settled.js';
import type { TextureStore } from '../../resources/texture-store.js';
import type { SceneNode } from '../../scene/scene-node.js';
import type { TypedArray } from '../../values/number-lists.js';
import { nothingToRead } from '../commands/pixel-source.js';

/** The texels, width and height of a texture that one of the tag's own passes has drawn. */
export const readStore = (
  node: SceneNode,
  storeOf: () => TextureStore,
): Promise<[TypedArray, number, number]> =>
  settled(node, async (driver) => {
    const renderer = driver?.scene.renderer;
    const fault = renderer
      ?.mistakes()
      .find(({ culprit, severity }) => culprit === node && severity === 'error');
    if (!renderer?.passes.some((pass) => pass.node === node) || fault)
      throw fault ?? nothingToRead();
    const { device, frame } = renderer;
    const texture = storeOf().current(frame);
    const { width, height, format } = texture.shape;
    frame.setup = undefined;
    texture.view().readFrom(0);
    return [await readPixels(device, { x: 0, y: 0, width, height }, format), width, height];
  });
