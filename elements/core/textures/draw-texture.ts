import type { Area } from '../../../src/render/area.js';
import { withoutGeometryState } from '../../../src/render/draws/fullscreen-draw.js';
import { pictureDraw } from '../../../src/render/draws/picture.js';
import { defineTag, type ValuesOf } from '../../../src/scene/define-tag.js';
import { patchable, areaAttributes, required, use } from '../../../src/scene/shared-attributes.js';
import { extent } from '../../../src/values/length.js';
import { samplingAttributes } from './texture-attributes.js';
import { FLAT_TEXTURE_TAGS, textureNamed } from './textures.js';

export const sourceRectangle = {
  sourceX: {
    type: extent,
    doc: "The left edge of the part to take. Numbers are texels or, in a target that follows the canvas's size, CSS pixels.",
  },
  sourceY: { type: extent, doc: 'Its bottom edge.' },
  sourceWidth: { type: extent, doc: 'Its width; up to the right edge if left out.' },
  sourceHeight: { type: extent, doc: 'Its height; up to the top if left out.' },
};

export const sourceRectangleOf = (values: ValuesOf<typeof sourceRectangle>): Area => ({
  x: values.sourceX,
  y: values.sourceY,
  width: values.sourceWidth,
  height: values.sourceHeight,
});

const isPlaced = ({ x, y, width, height }: Area): boolean =>
  !!(x || y) || width !== undefined || height !== undefined;

export const drawTexture = defineTag({
  name: 'draw-texture',
  summary: 'Draws a 2D texture or a target as a rectangle, by default over the whole viewport.',
  kind: 'command',
  calls: ['drawArrays'],
  attributes: {
    use: { ...use, doc: 'The `id` of the texture or target.' },
    ...patchable(areaAttributes),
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
