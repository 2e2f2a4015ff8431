import {
  boolean,
  decimalCommaAdvice,
  defineTag,
  notNegative,
  numberFrom,
  oneOf,
  patchable,
  positive,
  text,
  unexpected,
  type ValueType,
  whole,
} from '../../../src/index.js';
import { paint } from '../layer-2d/index.js';
import { numberAt, quadAttributes, quadCommand } from '../quads/index.js';
import { absoluteFont, parseFont } from './fonts.js';
import { Label } from './label.js';

const font: ValueType<string> = {
  label: 'a CSS font',
  parse(raw) {
    const css = absoluteFont(text.parse(raw));
    parseFont(css);
    return css;
  },
};

const fontSize: ValueType<number> = {
  ...positive,
  label: 'a number above 0, or a CSS font size',
  parse(raw) {
    if (typeof raw !== 'string' || !/[a-z%]/i.test(raw) || numberFrom(raw.trim()))
      return positive.parse(raw);
    const css = absoluteFont(`${raw} serif`);
    if (!CSS.supports('font-size', raw) || !CSS.supports('font', css))
      throw unexpected(this.label, raw, decimalCommaAdvice(raw));
    return parseFont(css).size;
  },
};

export const textLabel = defineTag({
  name: 'text-label',
  summary:
    'Draws its text in any CSS font, from distance fields, so that it stays sharp at any zoom. Neighbouring labels share one draw.',
  kind: 'command',
  text: 'plain',
  calls: ['texSubImage2D', 'drawElements'],
  attributes: {
    billboard: {
      type: boolean,
      doc: 'It faces the viewer and reads level, however the camera and the transforms turn or mirror. Its own `rotation` turns it on the screen.',
    },
    units: {
      type: oneOf(['world', 'pixels'], { px: 'pixels' }),
      default: 'world',
      doc: 'Whether its sizes follow the camera and transforms, or are CSS pixels. Its position always follows them.',
    },
    ...patchable({
      text: {
        type: { label: 'text', isText: true, parse: String },
        doc: "Stands for the tag's own text, and keeps every space.",
      },
      font: {
        type: font,
        default: '16px sans-serif',
        doc: "As CSS's `font`, or a list of families alone. Its pixels are local units, and `em` is the font size of the tag's element.",
      },
      fontSize: { type: fontSize, doc: 'Overrides the size in `font`.' },
      ...quadAttributes,
      z: numberAt('Where its own origin goes, in depth.'),
      stroke: paint('The colour of an outline behind the letters.'),
      strokeWidth: {
        type: notNegative,
        default: 1,
        doc: 'Half of it shows outside the letters. It stops at about 1.3 times the font size.',
      },
      align: {
        type: oneOf(['start', 'end', 'left', 'center', 'right'], { middle: 'center' }),
        default: 'start',
        doc: 'The part of each line that stands at `x`. `start` and `end` follow the direction.',
      },
      baseline: {
        type: oneOf(['alphabetic', 'top', 'middle', 'bottom'], { center: 'middle' }),
        default: 'alphabetic',
        doc: "What stands at `y`: the first line's baseline, or that part of all the lines together.",
      },
      maxWidth: {
        type: positive,
        doc: 'Longer lines wrap. It is in the units of the font size.',
      },
      lineHeight: { type: notNegative, default: 1.2, doc: 'From line to line, in font sizes.' },
      direction: {
        type: oneOf(['auto', 'ltr', 'rtl']),
        default: 'auto',
        doc: 'The way that it reads. With `auto`, the first letter decides.',
      },
      wholeLines: {
        type: boolean,
        doc: 'Has the browser shape each line whole, for handwriting fonts and rare ligatures. It takes more of the atlas.',
      },
      resolution: {
        type: whole(16, 192),
        doc: 'Texels to the font size: if left out, 48, or 192 while it is in view and more than 80 pixels tall.',
      },
    }),
  },
  resource: (node) => new Label(node),
  command: quadCommand,
});
