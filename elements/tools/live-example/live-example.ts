import { html, LitElement, type TemplateResult } from 'lit';
import { documentParsed } from '../../../src/page/document-parsed.js';
import { saveFile } from '../save-file.js';
import { EditorView, Transaction } from './codemirror.js';
import { createEditor, goToLine, underline } from './editor.js';
import type { LocatedProblem } from './frame-script.js';
import { locate } from './locate.js';
import { libraryFor, markupOf, pageText } from './page-text.js';
import { type Outcome, Preview } from './preview.js';
import { styles } from './styles.js';

/** Milliseconds after the last key. */
const TYPING_PAUSE = 150;

/** An editor for the markup in its `<template>`, beside the picture, which runs in a sandboxed frame. */
export class LiveExample extends LitElement {
  static override styles = styles;
  static override properties = { label: {}, library: {} };

  /** Names the example to assistive technology, and titles its download. */
  label = 'Live example';
  /** The address of shader-elements.min.js, for a page that imports the modules instead. */
  library?: string;

  readonly #preview = new Preview(this, (outcome) => this.#report(outcome));
  readonly #templateWatcher = new MutationObserver(() => this.#readTemplate());
  readonly #viewWatcher = new IntersectionObserver(
    (entries) => {
      this.#preview.isInView = entries.at(-1)!.isIntersecting;
      if (this.#preview.isInView) this.#wake();
    },
    { rootMargin: '200px' },
  );
  #editor?: EditorView;
  #wasRemoved = false;
  #original = '';
  #problems: readonly LocatedProblem[] = [];
  #isBehind = false;
  #timer?: ReturnType<typeof setTimeout>;
  /** The markup that is drawn or on its way. */
  #running?: { markup: string; isDone: boolean; done: Promise<void> };

  get #view(): EditorView {
    // Before the first connection there is no render root.
    const root = this.shadowRoot ?? this.attachShadow(LiveExample.shadowRootOptions);
    return (this.#editor ??= createEditor('', root, () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#preview.isInView && this.run(), TYPING_PAUSE);
    }));
  }

  /** The markup in the editor. It can be set. */
  get value(): string {
    this.#readTemplate();
    return this.#view.state.doc.toString();
  }

  set value(insert: string) {
    if (insert !== this.value)
      this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
  }

  /** The `{ severity, message, line }` of each problem in the markup that ran last. */
  get diagnostics(): readonly LocatedProblem[] {
    return this.#problems;
  }

  /** Draws the present markup, in view or not. Resolves when it has, errors or not. */
  async run(): Promise<void> {
    if (!this.isConnected) return;
    // The template, or the main script, may be further down the page.
    await Promise.all([this.updateComplete, documentParsed()]);
    const markup = this.value;
    const last = this.#running;
    if (last?.markup === markup && (!last.isDone || this.#preview.isLive)) return last.done;
    const running = { markup, isDone: false, done: this.#preview.show(markup) };
    this.#running = running;
    await running.done;
    running.isDone = true;
  }

  /** Goes back to the template's markup, and starts the scene again. Undo brings the edits back. */
  reset(): Promise<void> {
    this.value = this.#original;
    this.#stop();
    return this.run();
  }

  /** Resolves to the present markup as one HTML page, with the library inside it. */
  async toHtml(): Promise<string> {
    const markup = this.value;
    return pageText(this.label, await libraryFor(markup, this.library), markup);
  }

  /** Saves that page as a file. */
  async download(): Promise<void> {
    const name = this.label.toLowerCase().replace(/[^\p{L}\d]+/gu, '-');
    saveFile(`${name}.html`, new Blob([await this.toHtml()], { type: 'text/html' }));
  }

  #readTemplate(): void {
    // The parser may have stopped half way through the template.
    if (document.readyState === 'loading') return;
    const template = this.querySelector<HTMLTemplateElement>(':scope > template');
    const markup = template ? markupOf(template) : '';
    if (markup === this.#original) return;
    const isEdited = this.#view.state.doc.toString() !== this.#original;
    this.#original = markup;
    if (isEdited) return;
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: markup },
      annotations: Transaction.addToHistory.of(false),
    });
  }

  #wake = (): void => void this.run();

  #stop(): void {
    clearTimeout(this.#timer);
    this.#preview.close();
    this.#running = undefined;
  }

  #report({ markup, problems, isBehind }: Outcome): void {
    if (markup !== this.value) return;
    const message = 'There is no markup. Put a <template> with a scene inside <live-example>.';
    const isEmpty = !markup && !this.#original;
    this.#problems = locate(
      this.#view.state,
      isEmpty ? [{ severity: 'error', message }] : problems,
    );
    this.#isBehind = isBehind;
    underline(this.#view, this.#problems);
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.#wasRemoved) {
      this.#editor = new EditorView({ state: this.#view.state, root: this.shadowRoot! });
      this.requestUpdate();
    }
    this.#templateWatcher.observe(this, { childList: true });
    this.#viewWatcher.observe(this);
    this.#readTemplate();
    void documentParsed().then(() => this.#readTemplate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#templateWatcher.disconnect();
    this.#viewWatcher.disconnect();
    // Its listeners on the window would keep the example alive. Its text can still be read and set.
    this.#view.destroy();
    this.#wasRemoved = true;
    this.#stop();
  }

  protected override render(): TemplateResult {
    const problem = ({ severity, message, line }: LocatedProblem) => {
      const text = `Line ${line}: ${message}`;
      const go = () => goToLine(this.#view, line);
      return html`<li><button class=${severity} @click=${go} .textContent=${text}></button></li>`;
    };
    const count = this.#problems.length;
    const status = count
      ? `${count} ${count > 1 ? 'problems' : 'problem'}.${this.#isBehind ? ' The picture is the last that worked.' : ''}`
      : 'Edit the markup, and the picture follows.';
    return html`
      <div role="group" aria-label=${this.label} @pointerenter=${this.#wake} @focusin=${this.#wake}>
        <div class="panes">
          ${this.#preview.element}
          <div class="code" part="editor">${this.#view.dom}</div>
        </div>
        <div class="bar" part="bar">
          <span role="status">${status}</span>
          <button @click=${this.reset}>Reset</button>
          <button @click=${this.download}>Download</button>
        </div>
        <ul class="problems" aria-label="Problems" ?hidden=${!count}>
          ${this.#problems.map(problem)}
        </ul>
      </div>
    `;
  }
}
