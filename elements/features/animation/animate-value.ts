import { boolean, defineTag, patchable, text } from '../../../src/index.js';
import { easing, repeatCount, time } from './timing.js';
import { ValueAnimation } from './value-animation.js';

export const animateValue = defineTag({
  name: 'animate-value',
  summary: "Animates one attribute of the tag around it, on the canvas's clock.",
  kind: 'part',
  actsOnParent: true,
  attributes: patchable({
    attribute: { type: text, default: 'value', doc: 'The attribute to animate.' },
    values: {
      type: text,
      default: '',
      doc: 'What it passes through at even intervals, as in `a; b; c`. Numbers, vectors and CSS colours glide; anything else is shown in turn.',
    },
    duration: {
      type: time('a time above 0, such as 2, 2s or 500ms', 0),
      default: 1,
      doc: 'How long one round takes, in seconds or as a CSS time.',
    },
    delay: {
      type: time('a time, such as 2, 2s or 500ms', -Infinity),
      default: 0,
      doc: 'The time on the clock at which it starts. Below 0, it starts part of the way through.',
    },
    easing: {
      type: easing,
      default: 'linear',
      doc: 'The pace from each value to the next, as in CSS.',
    },
    repeat: {
      type: repeatCount,
      default: 1,
      doc: 'How many rounds it makes; with no number or `infinite`, it never ends. Afterwards it holds its last value.',
    },
    round: {
      type: boolean,
      default: false,
      doc: 'Gives whole numbers, as an `int` uniform needs.',
    },
  }),
  resource: (node) => new ValueAnimation(node),
  attached: (node) => node.resource.join(),
});
