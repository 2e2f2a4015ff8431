import { sideAt } from '../../../src/gl/texture.js';
import type { Frame } from '../../../src/render/frame.js';
import type { TextureValues } from '../../../src/resources/texture-contents.js';
import type { Size } from '../../../src/resources/texture-store.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { use } from '../../../src/scene/shared-attributes.js';
import { ownerOf } from '../../../src/scene/use.js';
import {
  contentAttributes,
  samplingAttributes,
  TEXTURE_TAGS,
  textureFormat,
  TextureResource,
} from '../textures/index.js';
import { imageAttributes } from './images.js';

const LONGEST_SIZE_CHAIN = 32;

/** A pass is as large as it says, or as a texture that it draws to, or else as the canvas. */
function measurePass(pass: SceneNode | undefined, frame: Frame, size: Size, hops = 0): void {
  const { width, height, scale = 1 } = (pass?.values ?? {}) as Partial<Size> & { scale?: number };
  const { view } = frame.scene;
  const share = Math.min(scale, view.longestSide / Math.max(view.width, view.height));
  size.width = Math.max(1, Math.round(view.width * share));
  size.height = Math.max(1, Math.round(view.height * share));
  for (let i = 0; pass && i < pass.children.length && hops < LONGEST_SIZE_CHAIN; i++) {
    const part = pass.children[i];
    if (!(part.is(colorTarget) || part.is(depthTarget)) || !part.values.use || part.isDisabled)
      continue;
    const store = ownerOf(part, TEXTURE_TAGS).resource;
    if (store.isTarget) measurePass(store.node.parent, frame, size, hops + 1);
    size.width = sideAt(store.contents.width || size.width, part.values.level);
    size.height = sideAt(store.contents.height || size.height, part.values.level);
    break;
  }
  size.width = width ?? size.width;
  size.height = height ?? size.height;
}

const common = {
  kind: 'part' as const,
  within: ['render-targets'],
  calls: ['framebufferTexture2D'],
};

const attributes = {
  use: { ...use, doc: 'The `id` of a texture or another target, to draw to that.' },
  ...imageAttributes,
  ...samplingAttributes,
};

function targetStore(node: SceneNode<TextureValues>): TextureResource {
  return new TextureResource(node, '2d', (frame, size) => measurePass(node.parent, frame, size));
}

export const colorTarget = defineTag({
  name: 'color-target',
  summary:
    'A texture that its pass draws to. The order of these is that of the output locations. `src` or `data` gives its first contents.',
  ...common,
  text: 'numbers',
  calls: ['framebufferTexture2D', 'framebufferTextureLayer'],
  attributes: { ...contentAttributes, ...attributes },
  resource: targetStore,
});

export const depthTarget = defineTag({
  name: 'depth-target',
  summary: 'The depth and stencil buffer of its pass, which shaders can read as a texture.',
  ...common,
  attributes: {
    format: { type: textureFormat, default: 'depth24-stencil8', doc: 'A depth format.' },
    ...attributes,
  },
  resource: targetStore,
});
