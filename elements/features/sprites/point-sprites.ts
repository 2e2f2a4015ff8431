import {
  BufferStore,
  color,
  defineTag,
  fraction,
  Mistake,
  notNegative,
  oneOf,
  patchable,
  tick,
  whole,
} from '../../../src/index.js';
import { fragmentShader, shaderOf } from '../../core/programs/index.js';
import { atlasIn } from '../layer-2d/index.js';
import { asPaint } from '../pickable/index.js';
import { Sprites } from './sprites.js';

export const pointSprites = defineTag({
  name: 'point-sprites',
  summary:
    'Draws a disc, ring, square or picture at each point of the `vertex-buffer` named `position`. Buffers named `radius`, `color` and `picture` give those for each point.',
  kind: 'command',
  calls: ['drawArrays', 'drawElements'],
  attributes: {
    shape: {
      type: oneOf(['disc', 'ring', 'square', 'picture'], { circle: 'disc', disk: 'disc' }),
      doc: 'If left out: `picture` with a `texture-2d` named `atlas` in scope, and otherwise `disc`. The other shapes crop a picture.',
    },
    units: {
      type: oneOf(['world', 'pixels'], { px: 'pixels' }),
      default: 'world' as const,
      doc: 'Whether radii follow the camera and transforms, or are CSS pixels.',
    },
    ...patchable({
      radius: {
        type: notNegative,
        default: 4,
        doc: "For all points. A square's is half its side.",
      },
      color: {
        type: color,
        ...asPaint,
        doc: 'For all points; black if left out. It tints a picture, and is then white if left out.',
      },
      thickness: {
        type: fraction,
        default: 0.25,
        doc: "A ring's width, as a share of its radius.",
      },
      picture: { type: whole(), default: 0, doc: 'Which picture of the atlas, for all points.' },
      minRadius: {
        type: notNegative,
        default: 0,
        doc: 'The least radius on the screen, in CSS pixels.',
      },
      maxRadius: { type: notNegative, doc: 'The greatest radius on the screen, in CSS pixels.' },
      count: { type: whole(), doc: 'How many points; all in the buffers if left out.' },
    }),
  },
  changed({ scene }, key) {
    if (scene && key === 'count') scene.rangesChangedAt = tick();
  },
  command(node, env, compiler) {
    if (node.values.shape === 'picture' && !atlasIn(env, node))
      throw new Mistake(
        'missing-texture',
        'pictures need a <texture-2d name="atlas">, and there is none in scope.',
      );
    const author = node.parts(fragmentShader).at(-1);
    const list = new BufferStore(node, { isIndex: true, usage: 'dynamic-draw' });
    return new Sprites(node, env, compiler, list, author && shaderOf(author));
  },
});
