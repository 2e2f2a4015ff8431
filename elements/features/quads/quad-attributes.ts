import { type Color, movingVector, number, opacity } from '../../../src/index.js';
import { paint } from '../layer-2d/index.js';

export const numberAt = (doc: string) => ({ type: number, default: 0, doc });

/** What shapes and labels have in common. */
export const quadAttributes = {
  x: numberAt('Where its own origin goes, across.'),
  y: numberAt('Where its own origin goes, down.'),
  rotation: numberAt('In degrees, clockwise about its own origin.'),
  scale: {
    type: movingVector(1, 2),
    doc: 'One factor, or one for each axis, about its own origin.',
  },
  fill: { ...paint('The colour of the inside.'), default: [0, 0, 0, 1] as Color },
  opacity: { type: opacity, default: 1, doc: 'Multiplies the alpha of each of its colours.' },
};
