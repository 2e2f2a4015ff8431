import {
  type Color,
  color,
  cssColor,
  defineTag,
  flatNumbers,
  Mistake,
  numberFrom,
  oneOf,
  opacity,
  patchable,
  type SceneNode,
  text,
  unexpected,
  type ValueType,
  whole,
} from '../../../src/index.js';
import { type BufferPart, type BufferValues, vertexBuffer } from '../../core/buffers/index.js';
import { splitColumns } from './reading/columns.js';
import { isDate } from './reading/dates.js';
import { Scale, type ScaleValues } from './reading/scale.js';

/** Two dates may hold commas and spaces themselves, so they are parted wherever both halves are dates. */
function splitDomain(raw: string): string[] {
  for (const { index, 0: gap } of raw.length < 200 ? raw.matchAll(/[\s,]+/g) : []) {
    const halves = [raw.slice(0, index), raw.slice(index + gap.length)];
    if (halves.every(isDate)) return halves;
  }
  return splitColumns(raw);
}

/** A word stays text unless its number is spelt the same, so that 007 and 1.10 can be names. */
function domainValue(raw: unknown): number | string | Date {
  if (raw instanceof Date) return new Date(raw);
  const word = text.parse(raw);
  const number = numberFrom(word);
  return number?.toString() === word ? number : word;
}

const domain: ValueType<NonNullable<ScaleValues['domain']>> = {
  label: 'two numbers or dates, or names',
  parse: (raw) => (Array.isArray(raw) ? raw : splitDomain(text.parse(raw))).map(domainValue),
};

const range: ValueType<NonNullable<ScaleValues['range']>> = {
  label: 'numbers, or CSS colours',
  parse(raw) {
    if (Array.isArray(raw) && Array.isArray(raw[0])) return raw.map(color.parse);
    const colors: Color[] = [];
    const numbers = flatNumbers(raw, (word) => {
      const found = cssColor(word);
      if (found) colors.push(found);
      return found && [];
    });
    if (colors.length ? numbers.length : numbers.length < 2)
      throw unexpected('two or more numbers, or CSS colours alone', raw);
    return colors.length ? colors : Array.from(numbers);
  },
};

class BufferScale extends Scale implements BufferPart {
  constructor(private readonly node: SceneNode<ScaleValues>) {
    super(node.values);
  }

  protected override get takesPalette(): boolean {
    return /colou?r/i.test(bufferOf(this.node)?.values.name ?? 'color');
  }

  checkBuffer({ columns }: BufferValues): void {
    if (!columns)
      throw new Mistake('missing-value', 'a <data-scale> needs columns, as in columns="x y".');
  }
}

const hexOf = (channels: Color): string =>
  `#${channels
    .map((each) =>
      Math.round(each * 255)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;

const bufferOf = ({ parent }: SceneNode) => (parent?.is(vertexBuffer) ? parent : undefined);

/** Throws while the table is loading or bad. */
function fitted(node: SceneNode<unknown, Scale & BufferPart>): Scale {
  const buffer = bufferOf(node);
  if (!buffer || node.isDisabled)
    throw new Mistake('misplaced-tag', 'the scale is not at work in a <vertex-buffer>.');
  buffer.check();
  buffer.resource.check();
  return node.resource;
}

export const dataScale = defineTag({
  name: 'data-scale',
  summary:
    "Turns a column's own units, or its names, into places, sizes or colours. A buffer takes one for each of its `columns`, in order.",
  kind: 'part',
  within: ['vertex-buffer'],
  attributes: patchable({
    type: {
      type: oneOf(['linear', 'log', 'sqrt', 'time', 'category', 'auto']),
      doc: 'If left out: `category` for names that get colours or are listed in `domain`, `time` for dates, and otherwise `linear`. `sqrt` makes the area of a disc follow the number. `auto` also picks `log`, for numbers above 0 of which one is a hundred times another.',
    },
    domain: {
      type: domain,
      doc: "The values at the two ends of the range, or the names in order, between spaces or commas. If left out: the column's least (0 for `sqrt`) and greatest, or its names as they come.",
    },
    range: {
      type: range,
      doc: 'What the domain becomes: stops at even intervals, or one colour for each name. In a buffer whose name holds `color`, or that has none, it is a palette if left out.',
    },
    opacity: {
      type: opacity,
      default: 1,
      doc: 'Multiplies the alpha of the colours that it gives.',
    },
  }),
  resource: (node): Scale & BufferPart => new BufferScale(node),
  changed: (node) => bufferOf(node)?.resource.reread(),
  readable: ['range', 'at', 'ticks', 'label', 'share', 'ends', 'extent', 'column', 'colors'],
  members: {
    at: {
      doc: '`at(value)` gives the number or the CSS colour that a number, a date or a name becomes, or `undefined` if it has none.',
      call(node, value: number | string | Date): number | string | undefined {
        const mapped = fitted(node).map(value);
        return typeof mapped === 'object' ? hexOf(mapped) : mapped;
      },
    },
    ticks: {
      doc: '`ticks(count = 6)` gives about that many round values in the domain (`Date`s on a time scale), for an axis, or all the names, for a legend.',
      call: (node, count: number = 6) => fitted(node).ticks(whole(1, 1000).parse(count)),
    },
    label: {
      doc: '`label(value)` gives a number, a date or a name as short text, as an axis shows it.',
      call: (node, value: number | string | Date) => fitted(node).label(value),
    },
    share: {
      doc: '`share(value)` gives how far along the range a value lies: from 0 to 1, within the domain.',
      call: (node, value: number | string | Date) => fitted(node).shareOf(value),
    },
    extent: {
      doc: 'The least and the greatest number of the range.',
      get(node): number[] {
        const stops = fitted(node).range.filter((stop) => typeof stop === 'number');
        if (stops.length) return [Math.min(...stops), Math.max(...stops)];
        throw new Mistake(
          'bad-value',
          `${node.label} gives colours, and no places. Show it with a <scale-legend>.`,
        );
      },
    },
    ends: {
      doc: 'The two ends of the domain in use. The list is empty for names.',
      get: (node) => fitted(node).limits(),
    },
    column: {
      doc: "Its column's key in a `row()`: the name as the buffer's `columns` spells it.",
      get: (node) => fitted(node).column,
    },
    colors: {
      doc: 'The CSS colours in use, from `range` or the palette. The list is empty if it gives numbers.',
      get: (node) =>
        fitted(node)
          .range.filter((stop) => typeof stop !== 'number')
          .map(hexOf),
    },
  },
});
