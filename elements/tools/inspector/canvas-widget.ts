import {
  css,
  type CSSResultGroup,
  html,
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import type { ShaderCanvasElement } from '../../canvas/shader-canvas.js';
import { themeColors } from '../theme.js';
import { driverOf } from './capture.js';

const colors = themeColors({
  '--panel': ['#fff', '#181b24'],
  '--ink': ['#1b1d24', '#e9ebf1'],
  '--muted': ['#585e6d', '#a0a7b8'],
  '--line': ['#dfddd6', '#2b303d'],
  '--accent': ['#4a3fd6', '#a9a3ff'],
  '--tint': ['#efedff', '#292a4a'],
  '--error': ['#b3261e', '#ffb4ab'],
});

/** A widget that watches one canvas: `canvas`, the one that `for` names, or else the nearest before it. */
export abstract class CanvasWidget extends LitElement {
  static override properties: PropertyDeclarations = { for: {}, canvas: { attribute: false } };

  static override styles: CSSResultGroup = css`
    ${colors}
    :host {
      display: block;
      box-sizing: border-box;
      border: 1px solid var(--line);
      border-radius: 10px;
      background: var(--panel);
      color: var(--ink);
      accent-color: var(--accent);
      font:
        0.875rem/1.45 system-ui,
        sans-serif;
    }
    :host([hidden]) {
      display: none;
    }
    [role='alert'] {
      margin: 0.75rem;
      color: var(--error);
    }
  `;

  /** The id of the canvas to watch. Without it, the nearest canvas before the widget. */
  declare for?: string;
  /** The canvas itself, in place of `for`. It can be set. */
  declare canvas?: ShaderCanvasElement;
  protected target?: ShaderCanvasElement;
  private problem = '';
  private listening?: AbortController;

  /** Called for each canvas that it comes to watch. `signal` aborts when that ends. */
  protected abstract watch(canvas: ShaderCanvasElement, signal: AbortSignal): void;
  protected abstract renderFor(canvas: ShaderCanvasElement): TemplateResult;

  private find(): Element | null | undefined {
    const root = this.getRootNode() as Document | ShadowRoot;
    if (this.canvas || this.for) return this.canvas ?? root.getElementById(this.for!);
    const all = [...root.querySelectorAll('shader-canvas')];
    const before = all.filter(
      (each) => each.compareDocumentPosition(this) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    return before.at(-1) ?? all[0];
  }

  private readonly attach = (): void => {
    const found = this.isConnected ? this.find() : undefined;
    const target = found && driverOf(found) ? (found as ShaderCanvasElement) : undefined;
    this.problem =
      found?.localName === 'shader-canvas'
        ? 'needs the main script. Load shader-elements.min.js too.'
        : `expected a <shader-canvas>${this.for ? ` with the id "${this.for}"` : ''}, and found ${found ? `<${found.localName}>` : 'none'}. Give "for" the id of one.`;
    this.requestUpdate();
    if (target === this.target) return;
    this.listening?.abort();
    this.target = target;
    if (target) this.watch(target, (this.listening = new AbortController()).signal);
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.attach();
    // The canvas, or the script that defines it, may come later.
    if (document.readyState === 'loading')
      document.addEventListener('DOMContentLoaded', this.attach, { once: true });
    void customElements.whenDefined('shader-canvas').then(this.attach);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.attach();
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.has('for') || changes.has('canvas')) this.attach();
  }

  protected override render(): TemplateResult {
    return this.target
      ? this.renderFor(this.target)
      : html`<p role="alert">${`<${this.localName}> ${this.problem}`}</p>`;
  }
}
