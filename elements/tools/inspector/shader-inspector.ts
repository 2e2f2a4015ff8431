import { html, nothing, type TemplateResult } from 'lit';
import type { ShaderCanvasElement } from '../../canvas/shader-canvas.js';
import { saveFile } from '../save-file.js';
import { callsPanel } from './calls-panel.js';
import { CanvasWidget } from './canvas-widget.js';
import { type Capture, capture, driverOf, exportWebGL, nodesOf, traced } from './capture.js';
import { buffersPanel, texturesPanel } from './data-panels.js';
import { Choices, note } from './parts.js';
import type { Call } from './replay/recording.js';
import { releasePlayer, Scrubber } from './scrubber.js';
import { inspectorStyles } from './styles.js';
import { UniformsPanel } from './uniforms-panel.js';

const TABS = ['Calls', 'Buffers', 'Textures', 'Uniforms'];
/** A capture waits for the GPU, so it is put off until the canvas has been still for this long. */
const STILL_MILLISECONDS = 200;

/** Takes a frame apart into calls, buffers, textures and uniforms, and exports it as plain WebGL2. */
export class ShaderInspector extends CanvasWidget {
  static override styles = [CanvasWidget.styles, inspectorStyles];

  private readonly choices = new Choices(() => this.requestUpdate());
  private readonly scrubber = new Scrubber(this.choices);
  private readonly uniforms = new UniformsPanel(this.choices, () => {
    // A canvas that has been scrolled out of sight would not draw the edit.
    this.whenStill(() => this.refresh());
    this.requestUpdate();
  });
  private shot?: Capture;
  private lastStep?: Call[];
  private failure = '';
  private timer?: ReturnType<typeof setTimeout>;

  protected watch(canvas: ShaderCanvasElement, signal: AbortSignal): void {
    const driver = driverOf(canvas)!;
    const onFrame = () => this.whenStill(() => driver.isRunning || this.refresh());
    canvas.addEventListener('frame', onFrame, { signal });
    signal.addEventListener('abort', () => {
      this.uniforms.restore();
      clearTimeout(this.timer);
      releasePlayer(this.shot);
      this.shot = this.lastStep = undefined;
    });
    void canvas.updateComplete.then(() => signal.aborted || this.refresh());
  }

  private whenStill(action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, STILL_MILLISECONDS);
  }

  /** Captures the present frame. */
  refresh(): void {
    clearTimeout(this.timer);
    if (!this.target?.isConnected) return;
    releasePlayer(this.shot);
    this.shot = undefined;
    this.failure = '';
    try {
      this.shot = capture(this.target);
    } catch (error) {
      this.failure = (error as Error).message;
    }
    this.requestUpdate();
  }

  private pause(paused: boolean): void {
    this.target!.paused = paused;
    if (paused) this.refresh();
    this.requestUpdate();
  }

  private step(): void {
    const canvas = this.target!;
    canvas.paused = true;
    this.lastStep = traced(driverOf(canvas)!, false, () => canvas.step());
    this.refresh();
  }

  private async download(): Promise<void> {
    try {
      const page = new Blob([await exportWebGL(this.target!)], { type: 'text/html' });
      saveFile(`${this.target!.id || 'scene'}-webgl2.html`, page);
    } catch (error) {
      this.failure = (error as Error).message;
      this.requestUpdate();
    }
  }

  private onTabKey(event: KeyboardEvent): void {
    const { length } = TABS;
    const tab = this.choices.get('tab', length);
    const next = { ArrowLeft: tab + length - 1, ArrowRight: tab + 1, Home: 0, End: length - 1 }[
      event.key
    ];
    if (next === undefined) return;
    event.preventDefault();
    this.choices.set('tab', next % length);
    this.renderRoot.querySelectorAll<HTMLElement>('[role=tab]')[next % length].focus();
  }

  private renderCapture(canvas: ShaderCanvasElement, shot: Capture): TemplateResult {
    const { choices } = this;
    const tab = choices.get('tab', TABS.length);
    const nodes = nodesOf(driverOf(canvas)!.scene.root);
    const panels = [
      () => callsPanel(choices, shot, nodes, this.lastStep, this.scrubber.current),
      () => buffersPanel(choices, shot),
      () => texturesPanel(choices, shot),
      () => this.uniforms.render(nodes.keys()),
    ];
    const tabButton = (name: string, i: number) =>
      html`<button
        role="tab"
        id="tab${i}"
        aria-controls="panel"
        aria-selected=${i === tab}
        tabindex=${i === tab ? 0 : -1}
        @click=${() => choices.set('tab', i)}
      >
        ${name}
      </button>`;
    return html`${this.scrubber.render(shot)}
      <div role="tablist" aria-label="Parts of the frame" @keydown=${this.onTabKey}>
        ${TABS.map(tabButton)}
      </div>
      <div role="tabpanel" id="panel" aria-labelledby="tab${tab}">${panels[tab]()}</div>`;
  }

  protected renderFor(canvas: ShaderCanvasElement): TemplateResult {
    const { shot, failure } = this;
    return html`<div class="bar">
        <button @click=${() => this.pause(!canvas.paused)}>
          ${canvas.paused ? 'Play' : 'Pause'}
        </button>
        <button @click=${this.step}>Step</button>
        <button @click=${this.refresh}>Capture</button>
        <small>${shot && `The frame at ${shot.time.toFixed(3)} s`}</small>
        <button class="export" @click=${this.download}>Export as plain WebGL2</button>
      </div>
      <frame-stats .canvas=${canvas}></frame-stats>
      ${failure ? html`<p role="alert">${failure}</p>` : nothing}
      ${shot ? this.renderCapture(canvas, shot) : failure ? nothing : note('Waiting for the first frame.')}`;
  }
}
