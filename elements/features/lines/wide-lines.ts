import {
  boolean,
  color,
  defineTag,
  listOf,
  Mistake,
  notNegative,
  number,
  oneOf,
  patchable,
  text,
  unexpected,
  type ValueType,
} from '../../../src/index.js';
import { asPaint } from '../pickable/index.js';
import { isTranslucent, type LineValues } from './line-values.js';
import { Lines } from './lines.js';

const inputName: ValueType<string> = {
  label: "a buffer's name",
  parse(raw) {
    const name = text.parse(raw);
    if (/^(?!gl_|se_)[a-z]\w*$/i.test(name)) return name;
    throw unexpected(this.label, raw);
  },
};

const arrowEnds = oneOf(['none', 'start', 'end', 'both'], {
  '': 'end',
  true: 'end',
  false: 'none',
});

/** What the shaders depend on, of the attributes that are otherwise only patched. */
const variantOf = (values: LineValues): string =>
  `${values.width === undefined} ${!values.color} ${isTranslucent(values)}`;

export const wideLines = defineTag({
  name: 'wide-lines',
  summary:
    'Draws smooth lines of any width through the points of the `vertex-buffer` named `position`, in the order of the `index-buffer` if there is one. Buffers named `width` and `color` give those for each point. `NaN` breaks a line.',
  kind: 'command',
  givesWay: true,
  calls: ['drawElements'],
  attributes: {
    mode: {
      type: oneOf(['lines', 'line-strip', 'line-loop']),
      default: 'line-strip' as const,
      doc: 'Joins the points in pairs, one after another, or in a ring.',
    },
    ...patchable({
      width: {
        type: notNegative,
        doc: 'In CSS pixels, for all points. If left out: the buffer of this name, or else 1.',
      },
      color: {
        type: color,
        ...asPaint,
        doc: 'For all points. If left out: the buffer of this name, or else black.',
      },
      length: { type: number, default: 1, doc: 'What the vectors of `along` are multiplied by.' },
    }),
    dash: {
      type: listOf(notNegative, 4),
      doc: 'The lengths of dashes and gaps by turns, in CSS pixels.',
    },
    arrow: {
      type: arrowEnds,
      default: 'none' as const,
      doc: 'Which ends of each line have an arrowhead. With no value, `end`.',
    },
    series: {
      type: text,
      doc: "A column of `position`'s table. The rows that agree in it make one line, adjacent or not.",
    },
    edges: { type: boolean, doc: 'Draws the edges of the triangles in scope, each once.' },
    along: {
      type: inputName,
      doc: 'Names a buffer of vectors, such as `normal`, and draws each from its point.',
    },
  },
  resource: () => ({ variant: '', release() {} }),
  changed(node) {
    if (node.resource.variant !== variantOf(node.values)) node.restructure();
  },
  command(node, env, compiler) {
    const { values } = node;
    node.resource.variant = variantOf(values);
    const ways = (['series', 'edges', 'along'] as const).filter((key) => values[key]);
    if (ways.length > 1)
      throw new Mistake(
        'bad-value',
        `${ways.join(' and ')} each say which points are joined. Give each a <wide-lines> of its own.`,
      );
    return new Lines(node, env, compiler);
  },
});
