import { TextureCopy } from '../../../src/render/commands/copies.js';
import { PixelSource } from '../../../src/render/commands/pixel-source.js';
import { SURFACE } from '../../../src/render/frame.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import { rectangle, required } from '../../../src/scene/shared-attributes.js';
import { idReference, whole } from '../../../src/values/value-types.js';
import { textureNamed } from '../textures/index.js';
import { imageAttributes, imageOf } from './images.js';
import { PassResource } from './pass-resource.js';

export const copyTexture = defineTag({
  name: 'copy-texture',
  summary:
    'Copies a rectangle of pixels into a texture, from another or from what has been drawn so far.',
  kind: 'command',
  drawsTo: 'nothing',
  calls: ['copyTexSubImage2D', 'copyTexSubImage3D'],
  attributes: {
    from: {
      type: idReference,
      doc: 'The `id` of a texture or a target; the present target if left out.',
    },
    to: { type: idReference, doc: 'The `id` of the texture to write.' },
    ...rectangle,
    toX: { type: whole(), default: 0, doc: 'Where the left edge lands.' },
    toY: { type: whole(), default: 0, doc: 'Where the bottom edge lands.' },
    ...imageAttributes,
  },
  resource: (node) => new PassResource(node),
  command(node, env, compiler) {
    const { from, to } = node.values;
    const image = from ? textureNamed(node, from).image() : undefined;
    const source = new PixelSource(compiler, env.get(SURFACE)!, image, node.values);
    const copy = new TextureCopy(
      node,
      source,
      imageOf(textureNamed(node, required(to, 'to')), node.values),
    );
    // What has been drawn so far is new on every run; a texture says when it has changed.
    return image ? node.resource.pass([copy], compiler, {}) : copy;
  },
});
