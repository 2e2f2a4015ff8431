import type { Rectangle } from '../../src/gl/framebuffer.js';
import { withoutGeometryState } from '../../src/graph/draws/pass.js';
import { pictureDraw } from '../../src/graph/draws/picture.js';
import { whole } from '../../src/values/value-types.js';
import { defineTag, type ValuesOf } from '../define-tag.js';
import { rectangle, required, use } from '../shared-attributes.js';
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

export const drawTexture = defineTag({
  name: 'draw-texture',
  summary: 'Draws a 2D texture or a target as a rectangle, by default over the whole viewport.',
  kind: 'command',
  calls: ['drawArrays'],
  attributes: {
    use: { ...use, doc: 'The `id` of the texture or target.' },
    ...rectangle,
    ...sourceRectangle,
    filter: { ...samplingAttributes.filter, doc: "In place of the texture's own." },
  },
  enter: (_, env) => withoutGeometryState(env),
  command(node, env, compiler) {
    const { values } = node;
    const store = textureNamed(node, required(values.use, 'use'), FLAT_TEXTURE_TAGS);
    const isPlaced =
      values.x || values.y || values.width !== undefined || values.height !== undefined;
    return pictureDraw(node, env, compiler, store, {
      to: isPlaced ? values : undefined,
      from: sourceRectangleOf(values),
      filter: values.filter,
    });
  },
});
