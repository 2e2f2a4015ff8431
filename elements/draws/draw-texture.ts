import type { Rectangle } from '../../src/gl/framebuffer.js';
import { withoutGeometryState } from '../../src/graph/draws/pass.js';
import { pictureDraw } from '../../src/graph/draws/picture.js';
import { whole } from '../../src/values/value-types.js';
import { defineTag, type ValuesOf } from '../define-tag.js';
import { patchable, rectangle, required, use } from '../shared-attributes.js';
import { samplingAttributes } from '../textures/texture-attributes.js';
import { FLAT_TEXTURE_TAGS, textureNamed } from '../textures/textures.js';

export const sourceRectangle = {
  sourceX: { type: whole(), doc: 'The left edge of the part to take, in texels.' },
  sourceY: { type: whole(), doc: 'Its bottom edge.' },
  sourceWidth: { type: whole(), doc: 'Its width; up to the right edge if left out.' },
  sourceHeight: { type: whole(), doc: 'Its height; up to the top if left out.' },
};

export const sourceRectangleOf = (
  values: ValuesOf<typeof sourceRectangle>,
): Partial<Rectangle> => ({
  x: values.sourceX,
  y: values.sourceY,
  width: values.sourceWidth,
  height: values.sourceHeight,
});

const isPlaced = ({ x, y, width, height }: Partial<Rectangle>): boolean =>
  !!(x || y) || width !== undefined || height !== undefined;

export const drawTexture = defineTag({
  name: 'draw-texture',
  summary: 'Draws a 2D texture or a target as a rectangle, by default over the whole viewport.',
  kind: 'command',
  calls: ['drawArrays'],
  attributes: {
    use: { ...use, doc: 'The `id` of the texture or target.' },
    ...patchable(rectangle),
    ...sourceRectangle,
    filter: { ...samplingAttributes.filter, doc: "In place of the texture's own." },
  },
  resource: (node) => ({
    wasPlaced: false,
    // With no rectangle of its own, it takes the viewport in scope.
    changed() {
      if (this.wasPlaced !== isPlaced(node.values)) node.restructure();
    },
  }),
  enter: (_, env) => withoutGeometryState(env),
  command(node, env, compiler) {
    const { values } = node;
    const store = textureNamed(node, required(values.use, 'use'), FLAT_TEXTURE_TAGS);
    node.resource.wasPlaced = isPlaced(values);
    return pictureDraw(node, env, compiler, store, {
      to: isPlaced(values) ? values : undefined,
      from: sourceRectangleOf(values),
      filter: values.filter,
    });
  },
});
