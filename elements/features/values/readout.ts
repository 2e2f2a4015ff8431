import { type Mistake, nodeOf, type SceneNode } from '../../../src/index.js';
import { format, isList, Matrix, numbersIn, type Value } from '../expressions/index.js';
import { LiveValue } from './live-value.js';

/** What a readout shows when it is given no `digits`: enough for a figure, and steady under a drag. */
const USUAL_DIGITS = 3;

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

/** Writes a live value into its element. */
export class Readout extends LiveValue {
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
  if (isList(items)) return items.map((item) => spell(item, round)).join(' ');
  return typeof items === 'number' ? round(items) : format(items);
}
