import type { Region } from '../../../src/gl/texture.js';
import { TextureSetting } from '../../../src/render/draws/texture-units.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import { namedBinding } from '../../../src/scene/named-binding.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { name, patchable, use } from '../../../src/scene/shared-attributes.js';
import { ownerNamed, ownerOf } from '../../../src/scene/use.js';
import type { TextureKind } from '../../../src/values/glsl-types.js';
import type { Numbers } from '../../../src/values/number-lists.js';
import { boolean, whole } from '../../../src/values/value-types.js';
import { contentAttributes, samplingAttributes } from './texture-attributes.js';
import { TextureResource } from './texture-resource.js';

export const FLAT_TEXTURE_TAGS = ['texture-2d', 'color-target', 'depth-target'];
export const TEXTURE_TAGS = [...FLAT_TEXTURE_TAGS, 'texture-3d', 'texture-array', 'texture-cube'];

/** The store behind the texture or target with this id. Throws if it is bad or still loading. */
export function textureNamed(user: SceneNode, id: string, tags = TEXTURE_TAGS): TextureResource {
  const store = ownerNamed(user, id, tags).resource as TextureResource;
  void store.contents;
  return store;
}

const attributes = {
  name: { ...name, doc: "The shader's sampler." },
  use: {
    ...use,
    doc: 'The `id` of a texture or a target. Filter and wrap may still differ from its own.',
  },
  ...contentAttributes,
  ...patchable({
    width: {
      type: whole(1),
      doc: 'In pixels. Pictures are scaled to it, in proportion if `height` is left out.',
    },
    height: { type: whole(1), doc: 'In pixels.' },
    depth: { type: whole(1), doc: 'Slices or layers; as many as the data fills if left out.' },
    columns: {
      type: whole(1),
      doc: 'Cuts a sheet into cells, counted from its top left: layers, slices, faces or atlas rectangles.',
    },
    rows: { type: whole(1), doc: 'The rows of a sheet.' },
    premultiply: { type: boolean, doc: "Multiplies a picture's colour by its alpha." },
  }),
  live: {
    type: boolean,
    doc: 'Uploads a canvas again on every frame. A video needs no such thing.',
  },
  ...samplingAttributes,
};

const FLAT_CALLS = ['texStorage2D', 'texSubImage2D', 'compressedTexSubImage2D'];
const LAYERED_CALLS = ['texStorage3D', 'texSubImage3D'];

const defineTexture = <const Kind extends TextureKind>(
  kind: Kind,
  facts: { summary: string; calls: string[] },
) =>
  defineTag({
    name: `texture-${kind}`,
    ...facts,
    kind: 'setting',
    text: 'numbers',
    attributes,
    resource: (node) => new TextureResource(node, kind),
    members: {
      write: {
        doc: '`write(values, { x, y, z, width, height, depth })` replaces a part of a texture of plain data, and keeps its storage.',
        call: (
          node: SceneNode<unknown, TextureResource>,
          values: Numbers,
          region?: Partial<Region>,
        ) => ownerOf(node, TEXTURE_TAGS).resource.write(values, region),
      },
    },
    bindings: (node) =>
      namedBinding(
        'texture',
        node,
        (chain) => {
          const store = chain.at(-1)!.resource;
          void store.contents;
          return new TextureSetting(
            store,
            node,
            chain.slice(0, -1).map(({ values }) => values),
          );
        },
        TEXTURE_TAGS,
      ),
  });

export const texture2d = defineTexture('2d', {
  summary:
    'A picture, a video, pixels or a target, for a `sampler2D`. Several pictures become an atlas, with their places in `<name>Rects`.',
  calls: [
    ...FLAT_CALLS,
    'createTexture',
    'bindTexture',
    'activeTexture',
    'pixelStorei',
    'texParameteri',
    'texParameterf',
    'generateMipmap',
  ],
});
export const texture3d = defineTexture('3d', {
  summary: 'A volume, for a `sampler3D`: from data, or a picture for each slice.',
  calls: LAYERED_CALLS,
});
export const textureArray = defineTexture('array', {
  summary: 'Layers of one size, for a `sampler2DArray`: from data, or a picture for each.',
  calls: [...LAYERED_CALLS, 'compressedTexSubImage3D'],
});
export const textureCube = defineTexture('cube', {
  summary: 'Six faces, for a `samplerCube`, in the order +x, -x, +y, -y, +z, -z.',
  calls: FLAT_CALLS.slice(0, 2),
});

export const textureSampler = defineTag({
  name: 'texture-sampler',
  summary:
    "How a sampler reads whichever texture is in scope, in place of that texture's own filter and wrap.",
  kind: 'setting',
  calls: ['createSampler', 'bindSampler', 'samplerParameteri', 'samplerParameterf'],
  attributes: { name: attributes.name, use, ...samplingAttributes },
  bindings: (node) => namedBinding('sampler', node, (chain) => chain.at(-1)!.values),
});
