import { html, nothing, type TemplateResult } from 'lit';
import type { UniformValue } from '../../../src/resources/uniform-value.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { readWithStyles } from '../../../src/scene/style-reads.js';
import { uniformNumbers } from '../../../src/values/uniform-numbers.js';
import { labelOf } from './capture.js';
import { type Choices, note, valueOf } from './parts.js';

const textOf = (value: unknown): string =>
  typeof value !== 'object'
    ? String(value).trim()
    : 'length' in value!
      ? Array.from(value as number[]).join(' ')
      : JSON.stringify(value);

/** The value as the shader takes it, if that is up to four numbers. */
function numbersOf(node: SceneNode, value: unknown) {
  const slot = (node.resource as UniformValue)['slots'];
  if (!slot || slot.path || slot.shape.isArray || slot.shape.type.size > 4) return undefined;
  try {
    return {
      base: slot.shape.type.base,
      type: slot.shape.type.name,
      numbers: Array.from(readWithStyles(node, () => uniformNumbers(value, slot.shape))),
    };
  } catch {
    // The canvas reports the mistake, and the text field can mend it.
    return undefined;
  }
}

/** Controls that stand in for the values of `uniform-value` tags, and leave the markup as it is. */
export class UniformsPanel {
  private readonly edits = new Map<SceneNode, string>();
  /** A slider's ends stay put while it is dragged. */
  private readonly reaches = new WeakMap<SceneNode, number>();

  constructor(
    private readonly choices: Choices,
    private readonly onEdit: () => void,
  ) {}

  private edit(node: SceneNode, text?: string): void {
    node.override(node.tag.byKey.get('value')!, text);
    if (text === undefined) this.edits.delete(node);
    else this.edits.set(node, text);
    node.applyEdits();
    this.onEdit();
  }

  restore(): void {
    for (const node of this.edits.keys()) this.edit(node);
  }

  private row(node: SceneNode): TemplateResult {
    const { name = node.id, value = node.text } = node.values as { name?: string; value?: unknown };
    const text = this.edits.get(node) ?? textOf(value);
    const { base, type, numbers = [] } = numbersOf(node, value) ?? {};
    if (numbers.length && !this.edits.has(node))
      this.reaches.set(
        node,
        Math.max(...numbers.map(Math.abs)) <= 1 && base === 'float'
          ? 1
          : Math.ceil(Math.max(2, ...numbers.map(Math.abs)) * 2),
      );
    const reach = this.reaches.get(node) ?? 1;
    const put = (start: number, ...parts: number[]) =>
      this.edit(
        node,
        numbers
          .map((old, i) => Number((parts[i - start] ?? old).toPrecision(base === 'float' ? 5 : 10)))
          .join(' '),
      );
    const slider = (number: number, i: number) => {
      const label = numbers.length > 1 ? `${name}.${'xyzw'[i]}` : name;
      return base === 'bool'
        ? html`<input
            type="checkbox"
            aria-label=${label}
            .checked=${!!number}
            @change=${() => put(i, Number(!number))}
          />`
        : html`<input
            type="range"
            aria-label=${label}
            min=${base === 'uint' ? 0 : -reach}
            max=${reach}
            step=${base === 'float' ? reach / 200 : 1}
            .value=${String(number)}
            @input=${(event: Event) => put(i, Number(valueOf(event)))}
          />`;
    };
    const isColor =
      base === 'float' && numbers.length > 2 && numbers.every((each) => each >= 0 && each <= 1);
    const hex = numbers.slice(0, 3).map((each) =>
      Math.round(each * 255)
        .toString(16)
        .padStart(2, '0'),
    );
    const pick = (event: Event) =>
      put(
        0,
        ...valueOf(event)
          .match(/\w\w/g)!
          .map((pair) => parseInt(pair, 16) / 255),
      );
    return html`<div class="uniform">
      <span class="code"
        ><small>${type}</small> ${name}<br /><small
          >${node.parent && labelOf(node.parent)}</small
        ></span
      >
      <input
        class="code"
        aria-label="${name} as text"
        .value=${text}
        @change=${(event: Event) => this.edit(node, valueOf(event))}
      />
      <span class="sliders"
        >${numbers.map(slider)}${isColor ? html`<input type="color" aria-label="${name} as a colour" .value=${`#${hex.join('')}`} @input=${pick} />` : nothing}</span
      >
      <button
        aria-label="Reset ${name}"
        aria-disabled=${!this.edits.has(node)}
        @click=${() => this.edit(node)}
      >
        Reset
      </button>
    </div>`;
  }

  render(nodes: Iterable<SceneNode>): TemplateResult {
    const uniforms = [...nodes].filter(
      (node) => node.tag.name === 'uniform-value' && !node.isDisabled,
    );
    if (!uniforms.length)
      return note(
        'This scene has no <uniform-value>. The values of built-in uniforms are among the calls.',
      );
    const [rows, pager] = this.choices.page('uniforms', uniforms.length);
    return html`<div class="bar">
        <small>These change the canvas, and not its markup.</small>${pager}
      </div>
      <div class="scroll">${rows.map((i) => this.row(uniforms[i]))}</div>`;
  }
}
