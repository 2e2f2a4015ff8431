import { css, html, type TemplateResult } from 'lit';
import type { ShaderCanvasElement } from '../../canvas/shader-canvas.js';
import { CanvasWidget } from './canvas-widget.js';
import { driverOf } from './capture.js';

/** Numbers that change faster cannot be read. */
const REFRESH_MILLISECONDS = 250;
const NO_TOTALS = { frames: 0, draws: 0, calls: 0, bytesUploaded: 0, allocations: 0 };

const count = (number: number): string => number.toLocaleString('en');

export const bytesText = (bytes: number): string =>
  bytes < 1e4
    ? `${bytes} B`
    : bytes < 1e7
      ? `${Math.round(bytes / 1e3)} kB`
      : `${Math.round(bytes / 1e6)} MB`;

/** Shows a canvas's frame time, draws, GL calls, uploads and allocations. */
export class FrameStats extends CanvasWidget {
  static override styles = [
    CanvasWidget.styles,
    css`
      dl {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(5.6rem, 1fr));
        gap: 0.5rem 0.75rem;
        margin: 0;
        padding: 0.7rem 0.9rem;
      }
      dt,
      dd {
        margin: 0;
        color: var(--muted);
        font-size: 0.78rem;
        font-variant-numeric: tabular-nums;
      }
      dt + dd {
        color: var(--ink);
        font-size: 1.2rem;
        font-weight: 600;
      }
    `,
  ];

  private totals = { ...NO_TOTALS };

  protected watch(canvas: ShaderCanvasElement, signal: AbortSignal): void {
    const { scene, stats } = driverOf(canvas)!;
    const totals = (this.totals = { ...NO_TOTALS });
    const frameId = () => scene.renderer?.frame.id ?? 0;
    let announcedAfter: number | undefined = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const tally = (): void => {
      // A frame that had to wait for a program drew nothing.
      const drew = announcedAfter !== undefined && frameId() > announcedAfter;
      announcedAfter = undefined;
      if (!drew) return;
      totals.frames++;
      for (const key of ['draws', 'calls', 'bytesUploaded', 'allocations'] as const)
        totals[key] += stats[key];
      timer ??= setTimeout(() => {
        timer = undefined;
        this.requestUpdate();
      }, REFRESH_MILLISECONDS);
    };
    tally();
    // The event comes before its frame.
    const onFrame = (): void => {
      tally();
      announcedAfter = frameId();
      queueMicrotask(tally);
    };
    canvas.addEventListener('frame', onFrame, { signal });
  }

  protected renderFor({ stats }: ShaderCanvasElement): TemplateResult {
    const { totals } = this;
    const figures = [
      ['Frame time', `${stats.milliseconds.toFixed(1)} ms`, `CPU; frame ${count(totals.frames)}`],
      ['Draws', count(stats.draws), `${count(totals.draws)} in all`],
      ['GL calls', count(stats.calls), `${count(totals.calls)} in all`],
      ['Uploaded', bytesText(stats.bytesUploaded), `${bytesText(totals.bytesUploaded)} in all`],
      ['Allocations', count(stats.allocations), `${count(totals.allocations)} in all`],
    ];
    return html`<dl>
      ${figures.map(
        ([name, last, total]) =>
          html`<div>
            <dt>${name}</dt>
            <dd>${last}</dd>
            <dd>${total}</dd>
          </div>`,
      )}
    </dl>`;
  }
}
