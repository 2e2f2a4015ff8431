import {
  type Declarations,
  defineTag,
  flatNumbers,
  fraction,
  listOf,
  Mistake,
  notNegative,
  number,
  oneOf,
  patchable,
  positive,
  type SceneNode,
  unexpected,
  type ValuesOf,
  type ValueType,
  vector,
} from '../../../src/index.js';
import { paint } from '../layer-2d/index.js';
import { numberAt, quadAttributes, quadCommand } from '../quads/index.js';
import * as kinds from './primitives.js';
import { OPS } from './shape.glsl.js';
import { MOST_POINTS, Shape } from './shape.js';

const length = (fallback: number, doc: string) => ({ type: notNegative, default: fallback, doc });

export const sdfShape = defineTag({
  name: 'sdf-shape',
  summary:
    'Draws the outline that its children make, from its distance field, so that it is sharp at any zoom. Neighbours of the same structure share one draw.',
  kind: 'command',
  calls: ['texSubImage2D', 'drawElements'],
  attributes: {
    ...patchable({
      ...quadAttributes,
      stroke: paint('The colour of a band centred on the outline.'),
      strokeWidth: length(1, 'The width of that band.'),
      glow: length(0, 'How far light reaches from the outline.'),
      glowColor: paint(
        'The colour of the glow; that of the stroke, or else the fill, if left out.',
      ),
      shadow: paint('The colour of a copy of the shape behind it.'),
      shadowOffset: { type: vector(2), default: [0, 4], doc: 'How far the shadow is moved.' },
      shadowBlur: length(8, "How far the shadow's edge fades to either side."),
      softness: length(0, "How far the shape's edges fade to either side."),
      contourSpacing: {
        type: positive,
        default: 10,
        doc: 'The distance between the contours of the field view.',
      },
    }),
    view: {
      type: oneOf(['shape', 'field']),
      default: 'shape',
      doc: '`field` fills the viewport with the distances themselves: blue inside, orange outside, with contours.',
    },
  },
  resource: (node) => new Shape(node),
  command: quadCommand,
});

const combining = {
  op: {
    type: oneOf(Object.keys(OPS) as (keyof typeof OPS)[]),
    default: 'union',
    doc: 'How it combines with the children before it.',
  },
  ...patchable({
    smoothing: length(10, 'For `smooth-union`: the distance over which the two melt together.'),
    amount: { type: fraction, default: 0.5, doc: 'For `morph`: 0 is what came before, 1 is this.' },
  }),
};

function definePrimitive<const Name extends string, A extends Declarations>(
  name: Name,
  summary: string,
  attributes: A,
  primitive: kinds.Primitive<ValuesOf<A>>,
) {
  const tag = defineTag({
    name,
    summary,
    kind: 'part',
    within: [sdfShape.name],
    attributes: { ...patchable(attributes), ...combining },
    changed(node, key) {
      if (node.parent?.is(sdfShape))
        node.parent.resource.partChanged(node as SceneNode<never>, key);
    },
  });
  return Object.assign(tag, { primitive }) as typeof tag;
}

function points(label: string, fits: (numbers: number) => boolean): ValueType<readonly number[]> {
  return {
    ...vector(),
    label,
    parse(raw) {
      const numbers = flatNumbers(raw);
      if (numbers.length > 2 * MOST_POINTS)
        throw new Mistake('limit', `the limit is ${MOST_POINTS} points. Use a <vector-path>.`);
      if (!fits(numbers.length)) throw unexpected(label, raw);
      return Array.from(numbers, (each) => number.parse(each));
    },
  };
}

const centre = { x: numberAt('The centre, across.'), y: numberAt('The centre, down.') };
const radius = length(50, 'From the centre to the outline.');
const rotation = numberAt('In degrees, clockwise about its centre.');
const width = {
  type: notNegative,
  doc: 'Its thickness; if left out, 0 in a shape with a stroke and 1 in any other.',
};
const corners = { default: [50, 0, 100, 100, 0, 100], doc: 'The x and y of each corner.' };

export const sdfPrimitives = [
  definePrimitive(
    'sdf-point',
    'A round dot.',
    { ...centre, size: length(4, 'Its diameter.') },
    kinds.point,
  ),
  definePrimitive(
    'sdf-line',
    'A segment with round ends.',
    {
      x1: numberAt('The start, across.'),
      y1: numberAt('The start, down.'),
      x2: numberAt('The end, across.'),
      y2: numberAt('The end, down.'),
      width,
    },
    kinds.line,
  ),
  definePrimitive(
    'sdf-triangle',
    'A triangle.',
    { points: { type: points('3 pairs of numbers', (n) => n === 6), ...corners } },
    kinds.polygon,
  ),
  definePrimitive(
    'sdf-polygon',
    'A closed polygon, filled by the even-odd rule.',
    {
      points: { type: points('3 or more pairs of numbers', (n) => n > 5 && !(n % 2)), ...corners },
    },
    kinds.polygon,
  ),
  definePrimitive('sdf-circle', 'A circle.', { ...centre, radius }, kinds.circle),
  definePrimitive(
    'sdf-box',
    'A rectangle, with a radius for each corner.',
    {
      x: numberAt('The left edge.'),
      y: numberAt('The top edge.'),
      width: length(100, 'Its width.'),
      height: length(100, 'Its height.'),
      radius: {
        type: listOf(notNegative, 4),
        default: [0],
        doc: "One to four radii, clockwise from the top left as in CSS's `border-radius`. Each stops at half the shorter side.",
      },
      rotation,
    },
    kinds.box,
  ),
  definePrimitive(
    'sdf-hexagon',
    'A regular hexagon with a flat top.',
    { ...centre, radius: length(50, 'From the centre to a corner.'), rotation },
    kinds.hexagon,
  ),
  definePrimitive(
    'sdf-arc',
    'A part of a ring, with round ends.',
    {
      ...centre,
      radius: length(50, 'From the centre to the middle of the ring.'),
      start: numberAt("In degrees, clockwise from three o'clock."),
      end: { ...numberAt('Likewise; 360 past `start` closes the ring.'), default: 360 },
      width,
    },
    kinds.arc,
  ),
] as const;
