import { Mistake } from '../../../src/diagnostics/mistake.js';
import { residualsOf, type Sweep } from './cpu-sweep.js';
import { SHAPE } from './discs.js';
import { make } from './make.js';
import type { Population } from './population.js';
import {
  choicePass,
  RIVALS,
  scorePass,
  shiftPass,
  stripPass,
  STRIPS,
  TURNS,
} from './sweep.glsl.js';

/** Pixels × turns between readbacks. More would keep a small GPU from drawing the page. */
const MOST_WORK = 256 * 256 * TURNS;

const reads = (...ids: string[]) => ids.map((id) => make('texture-2d', { name: id, use: id }));

/** A pass that runs one shader on each `step()`. */
const targets = (size: object, outputs: string[], source: string, inputs: string[]) =>
  make(
    'render-targets',
    { loop: true, ...size },
    ...outputs.map((id) => make('color-target', { id, format: 'rgba32f' })),
    make('shader-pass', { source }, ...reads(...inputs)),
  );

/** A sweep in core tags. Each turn's winner is chosen and laid down on the GPU, so many turns share a readback. */
export class GpuSweep implements Sweep {
  private readonly canvas;
  private readonly start;
  private readonly rivals = make('texture-2d', { id: 'rivals', width: RIVALS, height: TURNS });
  private readonly turn = make('uniform-value', { name: 'turn', value: 0 });
  private readonly lastTurn = make('uniform-value', { name: 'lastTurn', value: -1 });
  private readonly color = make('uniform-value', { name: 'color', value: [0, 0, 0] });
  private readonly winners = make('read-pixels', { use: 'winners' });
  private readonly proposed = new Float32Array(TURNS * RIVALS * SHAPE);
  private readonly residuals: Float64Array;
  private index = 0;
  private isOver = false;

  private constructor(private readonly population: Population) {
    const { width, height, data } = population.target;
    this.residuals = new Float64Array(data.length);
    this.start = make('texture-2d', {
      id: 'start',
      width,
      height,
      data: new Float32Array(data.length),
    });
    this.rivals.data = this.proposed;
    const layers = ['residuals', 'unders'];
    const strips = ['stripSums', 'stripsIfBlack'];
    this.canvas = make(
      'shader-canvas',
      { width: 1, height: 1, paused: true, antialias: false, errors: 'quiet' },
      this.start,
      this.rivals,
      this.turn,
      this.lastTurn,
      this.color,
      make('uniform-value', { name: 'background', value: population.background }),
      targets({ width, height }, layers, shiftPass, ['start', ...layers, 'winners', 'rivals']),
      targets({ width: RIVALS, height: STRIPS }, strips, stripPass, [...layers, 'rivals']),
      targets({ width: RIVALS, height: 1 }, ['scores'], scorePass, strips),
      targets({ width: TURNS, height: 2, preserve: true }, ['winners'], choicePass, [
        'scores',
        'rivals',
      ]),
      this.winners,
    );
  }

  /** Rejects with the reason if this page or device cannot run it. */
  static async open(population: Population, parent: ParentNode): Promise<GpuSweep> {
    if (!customElements.get('shader-canvas'))
      throw new Mistake(
        'unsupported',
        'engine="gpu" needs shader-elements.auto.js or shader-elements.min.js in the page too.',
      );
    const sweep = new GpuSweep(population);
    parent.append(sweep.canvas);
    await sweep.canvas.updateComplete;
    const fault = sweep.canvas.diagnostics.find(({ severity }) => severity === 'error');
    if (!fault) return sweep;
    sweep.end();
    throw new Mistake(fault.code, `${fault.message} Use engine="cpu".`);
  }

  async advance(): Promise<void> {
    const { population, canvas, proposed, index } = this;
    const { count, shapes, colors, target } = population;
    const turns = Math.min(
      TURNS,
      count - index,
      Math.ceil(MOST_WORK / (target.width * target.height)),
    );
    if (!index) this.startSweep();
    const row = RIVALS * SHAPE;
    for (let turn = 0; turn < turns; turn++)
      population.propose(index + turn, proposed.subarray(turn * row, (turn + 1) * row));
    this.rivals.data = proposed;
    for (let turn = 0; turn < turns; turn++) {
      this.turn.value = turn;
      this.color.value = [...colors.subarray((index + turn) * 3, (index + turn + 1) * 3)];
      canvas.step();
      this.lastTurn.value = turn;
    }
    const winners = await this.winners.read().catch(() => undefined);
    if (this.isOver) return;
    const [fault] = canvas.diagnostics;
    if (fault?.severity === 'error') throw new Mistake(fault.code, fault.message);
    // A lost context took the layers with it. The circles are all here, so the sweep starts again.
    if (!winners || fault?.code === 'history-lost') {
      this.index = 0;
      return canvas.reset();
    }
    shapes.set(winners.subarray(0, turns * SHAPE), index * SHAPE);
    for (let turn = 0; turn < turns; turn++)
      colors.set(winners.subarray((TURNS + turn) * 4, (TURNS + turn) * 4 + 3), (index + turn) * 3);
    population.mutations += turns * (RIVALS - 1);
    this.index = (index + turns) % count;
  }

  private startSweep(): void {
    const residuals = residualsOf(this.population, this.residuals);
    const start = this.start.data as Float32Array;
    start.set(residuals);
    for (let i = 3; i < start.length; i += 4) start[i] = Math.log(residuals[i]);
    this.start.data = start;
    this.lastTurn.value = -1;
  }

  end(): void {
    this.isOver = true;
    this.canvas.remove();
  }
}
