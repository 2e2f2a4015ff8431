import { defineTag, type Mistake, nodeOf, type SceneNode, whole } from '../../../src/index.js';
import { format, Matrix, numbersIn, toScript, type Value } from '../expressions/index.js';
import { anyValue, LiveValue } from './live-value.js';
import { catchUpWithPage } from './page-names.js';

/** What a readout shows when it is given no `digits`: enough for a figure, and steady under a drag. */
const USUAL_DIGITS = 3;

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

function tableOf(matrix: Matrix, cell: (number: number) => string): HTMLTableElement {
  const table = document.createElement('table');
  table.style.cssText =
    'display:inline-table;vertical-align:middle;text-align:right;border-collapse:separate;border-spacing:.6em 0;border-inline:1px solid;border-radius:.3em;font-variant-numeric:tabular-nums';
  for (let row = 0; row < matrix.rows; row++) {
    const line = table.insertRow();
    for (let column = 0; column < matrix.columns; column++)
      line.insertCell().textContent = cell(matrix.column(column)[row]);
  }
  return table;
}

class Readout extends LiveValue {
  declare readonly node: SceneNode<{ value?: unknown; digits?: number }>;
  private shown?: string;

  protected override show(given?: Value, mistake?: Mistake): void {
    const { element, values } = this.node;
    // In a template, the element is that of the tag around it.
    if (nodeOf(element) !== this.node) return;
    const { digits } = values;
    const isRounded = typeof given === 'string' && digits !== undefined;
    const value = isRounded ? (numbersIn(given) ?? given) : (given ?? '');
    const round = (number: number) =>
      digits === undefined ? shortened(number) : format(number, digits);
    const text = mistake
      ? `[${mistake.code}] ${mistake.message.split('\n')[0]}`
      : spell(value, round);
    if (this.shown === (this.shown = `${value instanceof Matrix && value.rows} ${text}`)) return;
    element.replaceChildren(value instanceof Matrix ? tableOf(value, round) : text);
  }
}

/** A few decimals, or as many significant digits for a small number, with no zeros at the end. */
const shortened = (number: number): string =>
  format(
    +(Math.abs(number) < 0.1 && Math.abs(number) > 1e-9
      ? number.toPrecision(USUAL_DIGITS)
      : number.toFixed(USUAL_DIGITS)) + 0,
  );

function spell(value: Value, round: (number: number) => string): string {
  const items = value instanceof Matrix ? value.numbers : value;
  if (Array.isArray(items)) return items.map((item: Value) => spell(item, round)).join(' ');
  return typeof items === 'number' ? round(items) : format(items);
}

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
