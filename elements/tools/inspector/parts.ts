import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';

const PAGE_ROWS = 100;

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** What the reader has chosen in the panels, by name. A change renders them again. */
export class Choices {
  private readonly numbers = new Map<string, number>();

  constructor(private readonly changed: () => void) {}

  /** A number below `count`. */
  get(key: string, count: number): number {
    return Math.max(0, Math.min(this.numbers.get(key) ?? 0, count - 1));
  }

  set(key: string, value: number): void {
    this.numbers.set(key, Math.floor(value) || 0);
    this.changed();
  }

  select(label: string, options: string[]): [number, TemplateResult] {
    const chosen = this.get(label, options.length);
    const control = html`<label
      >${label}
      <select @change=${(event: Event) => this.set(label, Number(valueOf(event)))}>
        ${options.map((text, i) => html`<option value=${i} .selected=${i === chosen}>${text}</option>`)}
      </select></label
    >`;
    return [chosen, control];
  }

  /** The indices on the present page of a long list, and the control that turns its pages. */
  page(what: string, length: number): [number[], unknown] {
    const pages = Math.ceil(length / PAGE_ROWS);
    const page = this.get(what, pages);
    const start = page * PAGE_ROWS;
    const control = html`<label class="pager"
      >Page of ${what}
      <input
        type="number"
        min="1"
        max=${pages}
        .value=${String(page + 1)}
        @change=${(event: Event) => this.set(what, Number(valueOf(event)) - 1)}
      />
      of ${pages}</label
    >`;
    const indices = Array.from(
      { length: Math.min(PAGE_ROWS, length - start) },
      (_, i) => start + i,
    );
    return [indices, pages > 1 ? control : nothing];
  }
}

/** Shows an image, which is only made again when one of `keys` changes. */
export const picture = (label: string, keys: unknown[], make: () => ImageData): TemplateResult =>
  html`<canvas
    role="img"
    aria-label=${label}
    ${guard(keys, () =>
      ref((element) => {
        if (!element) return;
        const image = make();
        const canvas = Object.assign(element as HTMLCanvasElement, {
          width: image.width,
          height: image.height,
        });
        canvas.classList.toggle('coarse', image.width < 200);
        canvas.getContext('2d')!.putImageData(image, 0, 0);
      }),
    )}
  ></canvas>`;

export const note = (text: string): TemplateResult => html`<p class="note">${text}</p>`;
