import { BLEND_FUNC, COLOR_MASK } from '../../../src/gl/fixed-state.js';
import { patchable } from '../../../src/scene/shared-attributes.js';
import { boolean, color, oneOf } from '../../../src/values/value-types.js';
import { defineState } from './define-state.js';

const OPERANDS = [
  'src-color',
  'dst-color',
  'src-alpha',
  'dst-alpha',
  'constant-color',
  'constant-alpha',
];
const FACTORS = ['zero', 'one', ...OPERANDS, ...OPERANDS.map((operand) => `one-minus-${operand}`)];
const sourceFactor = oneOf([...FACTORS, 'src-alpha-saturate']);
const factor = oneOf(FACTORS);

export const blendFunc = defineState({
  name: 'blend-func',
  summary:
    'Turns blending on. With no attributes, it lays straight-alpha colour over what is there.',
  attributes: {
    source: {
      type: sourceFactor,
      doc: "The factor of the shader's colour; `src-alpha` if left out.",
    },
    destination: {
      type: factor,
      default: 'one-minus-src-alpha',
      doc: 'The factor of the colour that is there.',
    },
    sourceAlpha: {
      type: sourceFactor,
      doc: 'If left out, as `source`, except that `src-alpha` becomes `one`.',
    },
    destinationAlpha: { type: factor, doc: 'As `destination` if left out.' },
    premultiplied: {
      type: boolean,
      doc: 'The shader has multiplied its colour by its alpha, so `source` defaults to `one`.',
    },
  },
  kind: BLEND_FUNC,
  call: 'blendFuncSeparate',
  enables: 'blend',
  initial: [],
  args({
    premultiplied,
    source = premultiplied ? 'one' : 'src-alpha',
    destination,
    sourceAlpha,
    destinationAlpha,
  }) {
    return [
      source,
      destination,
      sourceAlpha ?? (source === 'src-alpha' ? 'one' : source),
      destinationAlpha ?? destination,
    ];
  },
  refuses({ source, destination }) {
    const factors = `${source} ${destination}`;
    return (
      /constant-color/.test(factors) &&
      /constant-alpha/.test(factors) &&
      'WebGL cannot use the constant colour and the constant alpha together.'
    );
  },
});

const equation = oneOf(['func-add', 'func-subtract', 'func-reverse-subtract', 'min', 'max'], {
  add: 'func-add',
  subtract: 'func-subtract',
  'reverse-subtract': 'func-reverse-subtract',
});

export const blendEquation = defineState({
  name: 'blend-equation',
  traits: ['target'],
  summary: 'How the two blended colours are combined.',
  attributes: patchable({
    mode: { type: equation, default: 'func-add', doc: 'For the colour.' },
    modeAlpha: { type: equation, doc: 'For the alpha; as `mode` if left out.' },
  }),
  call: 'blendEquationSeparate',
  enables: 'blend',
  initial: ['func-add', 'func-add'],
  args: ({ mode, modeAlpha = mode }) => [mode, modeAlpha],
});

export const blendColor = defineState({
  name: 'blend-color',
  traits: ['target'],
  summary: 'The colour behind the `constant-…` blend factors.',
  attributes: {
    color: {
      type: color,
      default: [0, 0, 0, 0],
      cost: 'value',
      doc: 'As it is given, not premultiplied.',
    },
  },
  call: 'blendColor',
  enables: 'blend',
  initial: [0, 0, 0, 0],
  args: ({ color }) => [...color],
});

const channel = { type: boolean, default: true, doc: 'Whether this channel is written.' };

export const colorMask = defineState({
  name: 'color-mask',
  summary: 'Keeps draws and clears out of some channels.',
  attributes: { red: channel, green: channel, blue: channel, alpha: channel },
  call: 'colorMask',
  kind: COLOR_MASK,
  initial: [true, true, true, true],
  args: ({ red, green, blue, alpha }) => [red, green, blue, alpha],
});
