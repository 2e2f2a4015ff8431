import { css } from '@lit/reactive-element';
import { describe } from './formats.js';
import { make } from './make.js';
import type { Population } from './population.js';

export const panelStyles = css`
  :host {
    display: block;
  }
  :host([hidden]),
  [hidden],
  shader-canvas {
    display: none !important;
  }
  .pictures {
    display: grid;
    grid-template-columns: 2fr 1fr;
    gap: 0.75em;
  }
  canvas {
    display: block;
    width: 100%;
    border-radius: 8px;
    background: #8882;
  }
  [part='picture'] {
    grid-row: span 2;
  }
  [part='plot'] {
    align-self: end;
  }
  p {
    margin: 0.75em 0;
    font-variant-numeric: tabular-nums;
  }
  [role='alert'] {
    padding: 0.5em 0.75em;
    border-radius: 6px;
    background: #7f1d1d;
    color: #fff;
  }
  [part='controls'] {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }
  button {
    padding: 0.4em 0.8em;
    border: 1px solid #8886;
    border-radius: 7px;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
`;

const MOST_PLOTTED = 512;
/** Past this many, the scored pixels are shown, since they cost the same for any number of circles. */
const MOST_OUTLINED = 2048;

export interface Actions {
  toggle(): void;
  restart(): void;
  open(file: File): void;
  save(format: string): void;
}

const figure = (part: string, ariaLabel: string) =>
  make('canvas', { part, ariaLabel, role: 'img' });
const button = (label: string, onclick: () => void) =>
  make('button', { part: 'button', onclick }, label);

/** A context that counts in `width` × `height` units and is as sharp as the screen. It starts clear. */
function sharpContext(canvas: HTMLCanvasElement, width: number, height: number) {
  const scale = ((canvas.clientWidth || width) * devicePixelRatio) / width;
  canvas.width = Math.round(width * scale);
  canvas.height = Math.round(height * scale);
  const context = canvas.getContext('2d')!;
  context.scale(scale, scale);
  return context;
}

function showPixels(
  canvas: HTMLCanvasElement,
  data: Uint8ClampedArray,
  { width, height }: Population['target'],
) {
  Object.assign(canvas, { width, height });
  canvas.getContext('2d')!.putImageData(new ImageData(data.slice(), width), 0, 0);
}

/** What a `<circle-evolution>` shows. */
export class Panel {
  readonly nodes: Node[];
  private readonly picture = figure('picture', 'The picture in circles');
  private readonly original = figure('original', 'The original picture');
  private readonly plot = figure('plot', 'The error against the number of mutations');
  private readonly status = make('p', { part: 'status' });
  private readonly alert = make('p', { role: 'alert', hidden: true });
  private readonly toggle: HTMLElement;
  private shown?: Population;
  private errors: [mutations: number, error: number][] = [];

  constructor(actions: Actions) {
    const chooser = make('input', { type: 'file', accept: 'image/*', hidden: true });
    chooser.onchange = () => {
      if (chooser.files?.length) actions.open(chooser.files[0]);
      chooser.value = '';
    };
    this.toggle = button('Pause', actions.toggle);
    this.nodes = [
      this.alert,
      make('div', { className: 'pictures' }, this.picture, this.original, this.plot),
      this.status,
      make(
        'div',
        { part: 'controls' },
        this.toggle,
        button('Restart', actions.restart),
        button('Open a picture…', () => chooser.click()),
        ...['SVG', 'PNG', 'JSON'].map((format) =>
          button(`Save ${format}`, () => actions.save(format.toLowerCase())),
        ),
        chooser,
      ),
    ];
  }

  showPaused(paused: boolean): void {
    this.toggle.textContent = paused ? 'Resume' : 'Pause';
  }

  showMistake(message = ''): void {
    Object.assign(this.alert, { textContent: message, hidden: !message });
  }

  showNothing(): void {
    for (const canvas of [this.picture, this.original, this.plot]) sharpContext(canvas, 1, 1);
    this.status.textContent = 'Drop a picture here, or open one.';
  }

  show(population: Population, engine?: string): void {
    const { target, count, mutations, error } = population;
    if (population !== this.shown) {
      this.shown = population;
      this.errors = [];
      showPixels(this.original, target.data, target);
    }
    if (count > MOST_OUTLINED) showPixels(this.picture, population.pixels, target);
    else this.drawCircles(population);
    if (this.errors.push([mutations, error]) > MOST_PLOTTED)
      this.errors = this.errors.filter((_, i) => i % 2 === 0);
    this.drawPlot();
    this.status.textContent = `Error ${error.toFixed(1)} after ${mutations.toLocaleString('en')} mutations${engine ? `, on the ${engine}` : ''}`;
  }

  private drawCircles(population: Population): void {
    const { width, height, background, circles } = describe(population);
    const context = sharpContext(this.picture, width, height);
    context.fillStyle = background;
    context.fillRect(0, 0, width, height);
    for (const { x, y, radius, color, alpha } of circles) {
      context.fillStyle = color;
      context.globalAlpha = alpha;
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    }
  }

  /** Mutations go by their square root, or all of the fall would be at the left edge. */
  private drawPlot(): void {
    const [[, highest]] = this.errors;
    const [most, lowest] = this.errors.at(-1)!;
    const context = sharpContext(this.plot, 200, 180);
    context.strokeStyle = context.fillStyle = getComputedStyle(this.plot).color;
    context.lineWidth = 1.5;
    let y = 0;
    for (const [mutations, error] of this.errors) {
      y = 170 - (146 * error) / (highest || 1);
      context.lineTo(10 + 180 * Math.sqrt(mutations / (most || 1)), y);
    }
    context.stroke();
    context.fillText(`error ${highest.toFixed(0)}`, 10, 16);
    context.textAlign = 'right';
    context.fillText(lowest.toFixed(0), 190, y - 8);
  }
}
