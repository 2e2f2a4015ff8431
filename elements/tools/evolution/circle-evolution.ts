import { type PropertyValues, ReactiveElement } from '@lit/reactive-element';
import { asMistake, Mistake } from '../../../src/diagnostics/mistake.js';
import { blobOf } from '../../../src/loaders/blob-of.js';
import { styledRoot } from '../../../src/page/shadow-styles.js';
import { integer, oneOf, type ValueType, whole } from '../../../src/values/value-types.js';
import type { Diagnostic } from '../../canvas/diagnostics-channel.js';
import { saveFile } from '../save-file.js';
import { hasGpu } from './acceleration.js';
import { CpuSweep, type Sweep } from './cpu-sweep.js';
import { type CirclePicture, describe, svgOf } from './formats.js';
import { GpuSweep } from './gpu-sweep.js';
import { loadTarget } from './load-target.js';
import { Panel, panelStyles } from './panel.js';
import { Population } from './population.js';

const SLICE_MILLISECONDS = 8;
const SHOW_EVERY_MILLISECONDS = 100;

/** A number stays text if it is none, so that the error can quote it. */
const setting = {
  useDefault: true,
  converter: (text: string | null) => (text?.trim() && !isNaN(+text) ? +text : text),
};

/** Lets the page have its turn. A timer would wait 4 ms, and a second in a background tab. */
const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

/** What a run was started with. */
interface Settings {
  from: unknown;
  circles: number;
  seed: number;
  resolution: number;
  engine: string;
}

/** `<circle-evolution>`: finds the translucent circles that look most like a picture. */
export class CircleEvolution extends ReactiveElement {
  static override properties = {
    src: {},
    source: { attribute: false },
    circles: setting,
    seed: setting,
    resolution: setting,
    engine: { useDefault: true },
    paused: { converter: (text: string | null) => text !== null && text !== 'false' },
  };

  /** A URL, a `data:` URL, or the `#id` of an image or a canvas. */
  declare src?: string;
  /** A picture or a file. Of this and `src`, the last one set counts. */
  declare source?: TexImageSource | Blob;
  circles = 256;
  seed = 1;
  /** The longer side of the pixels that are scored. */
  resolution = 256;
  engine: 'auto' | 'cpu' | 'gpu' = 'auto';
  paused = false;
  /** The present error, if there is one. */
  diagnostics: readonly Diagnostic[] = [];

  #from: unknown;
  #settings?: Settings;
  #population?: Population;
  #sweep?: Sweep;
  /** The latest start. Earlier ones that are still loading come to nothing. */
  #starting?: Promise<void>;
  #starts = 0;
  #working?: Promise<void>;
  /** The count of mutations that `evolve()` has asked for. */
  #goal = 0;
  #showAt = 0;
  readonly #panel = new Panel({
    toggle: () => (this.paused = !this.paused),
    restart: () => this.reset(),
    open: (file) => (this.source = file),
    save: (format) => void (this.#population && this.#save(format)),
  });

  constructor() {
    super();
    this.addEventListener('dragover', (event) => event.preventDefault());
    this.addEventListener('drop', (event) => {
      event.preventDefault();
      this.source = event.dataTransfer?.files[0] ?? this.source;
    });
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = styledRoot(this, panelStyles.cssText);
    root.append(...this.#panel.nodes);
    return root;
  }

  protected override update(changes: PropertyValues): void {
    super.update(changes);
    this.#panel.showPaused(this.paused);
    if (changes.has('src') || changes.has('source'))
      this.#from = (changes.has('source') && this.source) || this.src?.trim() || this.source;
    if (changes.size > +changes.has('paused')) this.#starting = this.#start(false);
    else void this.#work();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const done = await super.getUpdateComplete();
    for (let starting; starting !== this.#starting;) await (starting = this.#starting);
    return done;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#work();
  }

  adoptedCallback(): void {
    if (this.shadowRoot) styledRoot(this, panelStyles.cssText);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#endSweep();
  }

  #endSweep(): void {
    this.#sweep?.end?.();
    this.#sweep = undefined;
  }

  #read<T>(name: 'circles' | 'seed' | 'resolution' | 'engine', type: ValueType<T>): T {
    try {
      return type.parse(this[name]);
    } catch (thrown) {
      throw new Mistake('bad-value', `${name}: ${asMistake(thrown).message}`);
    }
  }

  /**
   * What there was goes on until its successor is ready, so a bad file or value loses nothing. Nor does
   * mending it: unless `always`, a run that has these very settings is kept.
   */
  async #start(always: boolean): Promise<void> {
    const start = ++this.#starts;
    try {
      const settings: Settings = {
        from: this.#from,
        circles: this.#read('circles', whole(1, 100_000)),
        seed: this.#read('seed', integer),
        resolution: this.#read('resolution', whole(1, 1024)),
        engine: this.#read('engine', oneOf(['auto', 'cpu', 'gpu'])),
      };
      const keys = Object.keys(settings) as (keyof Settings)[];
      if (always || keys.some((key) => settings[key] !== this.#settings?.[key]))
        await this.#replaceRun(settings, () => start === this.#starts);
      if (start !== this.#starts) return;
      this.#report();
      this.#show();
      void this.#work();
    } catch (thrown) {
      if (start === this.#starts) this.#report(asMistake(thrown));
    }
  }

  async #replaceRun(settings: Settings, isWanted: () => boolean): Promise<void> {
    const { from, circles, seed, resolution, engine } = settings;
    let population: Population | undefined;
    try {
      if (from)
        population = new Population(await loadTarget(this, from, resolution), circles, seed);
    } catch (thrown) {
      // The controls go on with the last picture that loaded.
      if (isWanted()) this.#from = this.#settings?.from || from;
      throw thrown;
    }
    // A GPU that cannot do the work must say so before the circles are given up for it.
    const triesGpu = engine === 'gpu' && this.#population && this.isConnected && isWanted();
    const sweep =
      population && triesGpu ? await GpuSweep.open(population, this.renderRoot) : undefined;
    if (!isWanted()) return sweep?.end();
    this.#endSweep();
    this.#sweep = sweep;
    if (!this.isConnected) this.#endSweep();
    this.#goal = 0;
    this.#population = population;
    this.#settings = settings;
  }

  #report(mistake?: Mistake): void {
    const message = mistake && `<circle-evolution>: ${mistake.message}`;
    this.#panel.showMistake(message);
    this.diagnostics = mistake
      ? [{ severity: 'error', code: mistake.code, message: message!, element: this }]
      : [];
    for (const detail of this.diagnostics) {
      console.error('%s', message);
      this.dispatchEvent(new CustomEvent('diagnostic', { bubbles: true, composed: true, detail }));
    }
  }

  async #openSweep(population: Population): Promise<void> {
    const { engine } = this.#settings!;
    let sweep: Sweep | undefined;
    try {
      if (engine === 'gpu' || (engine === 'auto' && hasGpu()))
        sweep = await GpuSweep.open(population, this.renderRoot);
    } catch (thrown) {
      if (engine === 'gpu') throw thrown;
    }
    if (population === this.#population && this.isConnected)
      this.#sweep = sweep ?? new CpuSweep(population);
    else sweep?.end?.();
  }

  get #hasWork(): boolean {
    return !!this.#population && this.isConnected && (!this.paused || this.mutations < this.#goal);
  }

  #work(): Promise<void> | undefined {
    if (this.#hasWork) this.#working ??= this.#workInSlices();
    return this.#working;
  }

  async #workInSlices(): Promise<void> {
    try {
      do await this.#slice();
      while (this.#hasWork);
    } catch (thrown) {
      this.#report(asMistake(thrown));
    }
    this.#working = undefined;
    this.#show();
  }

  async #slice(): Promise<void> {
    if (!this.#sweep) await this.#openSweep(this.#population!);
    const end = performance.now() + SLICE_MILLISECONDS;
    while (this.#sweep && this.#hasWork && performance.now() < end) await this.#sweep.advance();
    if (performance.now() > this.#showAt) this.#show();
    await nextTask();
  }

  #show(): void {
    const start = performance.now();
    const engine = this.#sweep && (this.#sweep instanceof GpuSweep ? 'GPU' : 'CPU');
    if (this.#population) this.#panel.show(this.#population, engine);
    else this.#panel.showNothing();
    this.dispatchEvent(
      new CustomEvent('progress', { detail: { error: this.error, mutations: this.mutations } }),
    );
    // Showing takes a tenth of the time at most. The first is slow for being first, and says nothing.
    const cost = this.mutations ? performance.now() - start : 0;
    this.#showAt = start + Math.max(SHOW_EVERY_MILLISECONDS, cost * 10);
  }

  async #save(format: string): Promise<void> {
    const text = format === 'svg' ? this.toSVG() : JSON.stringify(this);
    saveFile(`circles.${format}`, format === 'png' ? await this.toBlob() : new Blob([text]));
  }

  get #loaded(): Population {
    if (this.#population) return this.#population;
    throw new Mistake(
      'missing-value',
      'There is no picture yet. Give it a src, and await updateComplete.',
    );
  }

  /** The mean squared error of the circles, over red, green and blue from 0 to 255. NaN with no picture. */
  get error(): number {
    return this.#population?.error ?? NaN;
  }

  /** How many mutations have been scored. */
  get mutations(): number {
    return this.#population?.mutations ?? 0;
  }

  pause(): void {
    this.paused = true;
  }

  resume(): void {
    this.paused = false;
  }

  /** Starts again from the seed. */
  reset(): void {
    this.#starting = this.#start(true);
  }

  /** Scores at least this many more mutations, paused or not. */
  async evolve(mutations: number): Promise<void> {
    await this.updateComplete;
    this.#goal = Math.max(this.#goal, this.#loaded.mutations + whole().parse(mutations));
    void this.#work();
    // Paused, the work ends with the goal. Otherwise it goes on, so each report of progress is looked at.
    while (this.#working && (this.paused || this.mutations < this.#goal))
      await new Promise((resolve) => this.addEventListener('progress', resolve, { once: true }));
    const [fault] = this.diagnostics;
    if (fault && this.mutations < this.#goal) throw new Error(fault.message);
  }

  toJSON(): CirclePicture {
    return describe(this.#loaded);
  }

  toSVG(): string {
    return svgOf(this.toJSON());
  }

  /** The pixels whose error is reported. */
  toImageData(): ImageData {
    return new ImageData(this.#loaded.pixels.slice(), this.#loaded.target.width);
  }

  /** Those pixels as a file, by default a PNG. */
  async toBlob(type?: string, quality?: number): Promise<Blob> {
    return blobOf(this.toImageData(), type, quality);
  }
}
