import { SCISSOR } from '../../../src/gl/fixed-state.js';
import { blitOp } from '../../../src/render/commands/blit.js';
import { pictureDraw } from '../../../src/render/draws/picture.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import { areaAttributes, required } from '../../../src/scene/shared-attributes.js';
import { idReference, whole } from '../../../src/values/value-types.js';
import {
  FLAT_TEXTURE_TAGS,
  plainFilter,
  sourceRectangle,
  sourceRectangleOf,
  textureNamed,
} from '../textures/index.js';

export const blitFramebuffer = defineTag({
  name: 'blit-framebuffer',
  summary:
    'Copies a colour or depth target onto the present one, stretched to fit. Onto an antialiased canvas, which GL refuses, it is drawn instead.',
  kind: 'command',
  calls: ['blitFramebuffer'],
  attributes: {
    from: { type: idReference, doc: 'The `id` of a target or a 2D texture.' },
    ...areaAttributes,
    ...sourceRectangle,
    filter: { type: plainFilter, default: 'nearest', doc: 'How it is stretched.' },
    target: {
      type: whole(0, 15),
      default: 0,
      doc: 'Which colour target of the pass it lands on.',
    },
  },
  command(node, env, compiler) {
    const { values } = node;
    const store = textureNamed(node, required(values.from, 'from'), FLAT_TEXTURE_TAGS);
    return blitOp(node, env, compiler, store, {
      ...values,
      from: sourceRectangleOf(values),
      to: values,
    });
  },
  redraw(node, env, compiler) {
    const { values } = node;
    const store = textureNamed(node, values.from!, FLAT_TEXTURE_TAGS);
    // Of all the state, only the scissor applies to a blit.
    const plain = env.without('state', (name) => name !== SCISSOR.key);
    const areas = { from: sourceRectangleOf(values), to: values };
    return [pictureDraw(node, plain, compiler, store, areas)];
  },
});
