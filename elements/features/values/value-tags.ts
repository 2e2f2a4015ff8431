import { defineTag, type SceneNode, whole } from '../../../src/index.js';
import { numbersIn, toScript } from '../expressions/index.js';
import { anyValue, LiveValue } from './live-value.js';
import { catchUpWithPage } from './page-names.js';
import { Readout } from './readout.js';

type LiveNode = SceneNode<unknown, LiveValue>;

const liveValue = {
  type: anyValue,
  cost: 'value' as const,
  doc: 'Numbers, a colour or text, in which `calc()` and `input()` may stand. The property reads the result.',
  read({ element, resource }: SceneNode): unknown {
    catchUpWithPage(element);
    try {
      const value = (resource as LiveValue).get();
      return structuredClone(
        toScript(typeof value === 'string' ? (numbersIn(value) ?? value) : value),
      );
    } catch {
      return undefined;
    }
  },
};

const standsAnywhere = {
  kind: 'part',
  standalone: true,
  givesWay: true,
  elementChanged: (node: LiveNode) => node.resource.elementChanged(),
  attached: (node: LiveNode) => node.resource.elementChanged(),
} as const;

export const namedValue = defineTag({
  name: 'named-value',
  summary:
    'A value that `input()` and `calc()` can name by its `id`. It stands anywhere in the page, so canvases can share it.',
  ...standsAnywhere,
  standsFor: 'value',
  attributes: { value: liveValue },
  resource: (node) => new LiveValue(node),
});

export const valueOutput = defineTag({
  name: 'value-output',
  summary:
    'Shows a live value as text, anywhere in the page. Components stand between spaces, and a matrix is a small table.',
  ...standsAnywhere,
  attributes: {
    value: liveValue,
    digits: {
      type: whole(0, 20),
      cost: 'value',
      doc: 'How many decimals each number has. If left out, up to three, with no zeros at the end.',
    },
  },
  resource: (node): LiveValue => new Readout(node),
});
