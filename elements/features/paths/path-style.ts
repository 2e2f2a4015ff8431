import {
  boolean,
  color,
  flatNumbers,
  LIMITS,
  notNegative,
  number,
  oneOf,
  opacity,
  patchable,
  positive,
  unexpected,
  type ValueType,
  whole,
} from '../../../src/index.js';
import { isNone, paint } from '../layer-2d/index.js';

/** Parsed to an even number of lengths, or to none for a solid line. */
const dashes: ValueType<readonly number[]> = {
  label: 'lengths from 0, or none',
  range: notNegative.range,
  capture: color.capture,
  parse(raw) {
    const lengths = isNone(raw) ? [] : Array.from(flatNumbers(raw));
    if (lengths.some((length) => length < 0)) throw unexpected(this.label, raw);
    return !lengths.some(Boolean) ? [] : lengths.length % 2 ? [...lengths, ...lengths] : lengths;
  },
};

/** None has a default here, since what a path leaves out comes from its layer. */
export const styleAttributes = patchable({
  fill: paint('Black if left out.'),
  fillRule: {
    type: oneOf(['nonzero', 'evenodd'], { 'non-zero': 'nonzero', 'even-odd': 'evenodd' }),
    doc: 'What counts as inside; `nonzero` if left out.',
  },
  fillOpacity: { type: opacity, doc: "Multiplies the fill's alpha." },
  stroke: paint('`none` if left out.'),
  strokeWidth: { type: notNegative, doc: 'In the units of the path; 1 if left out.' },
  strokeOpacity: { type: opacity, doc: "Multiplies the stroke's alpha." },
  strokeLinejoin: { type: oneOf(['miter', 'round', 'bevel']), doc: '`miter` if left out.' },
  strokeLinecap: { type: oneOf(['butt', 'round', 'square']), doc: '`butt` if left out.' },
  strokeMiterlimit: {
    type: positive,
    doc: 'A miter longer than this many widths becomes a bevel; 4 if left out.',
  },
  strokeDasharray: { type: dashes, doc: 'The lengths of dashes and gaps, in turn.' },
  strokeDashoffset: { type: number, doc: 'How far into the dashes each subpath starts.' },
  opacity: {
    type: opacity,
    doc: "Multiplies the alpha of fill and stroke, each by itself. A layer's multiplies its paths'.",
  },
  curveSamples: {
    type: whole(0, LIMITS.curveSamples),
    doc: 'The lines that stand for each curve. If left out, or 0, as many as the zoom needs.',
  },
  starConvex: {
    type: boolean,
    doc: 'Promises that all of each subpath can be seen from its centre, and fills each by itself with a fan.',
  },
});
