import {
  type Color,
  flatNumbers,
  History,
  inViewport,
  LIMITS,
  Mistake,
  type Numbers,
  type SceneNode,
  type ShownIn,
  type Size,
  type ToPicture,
  unexpected,
  warning,
} from '../../../src/index.js';
import { followPointer } from '../../core/pointer/index.js';
import { TextureResource } from '../../core/textures/index.js';
import { type Action, Drawing } from './drawing.js';
import { Pen } from './pen.js';
import { laidOutSize, whenLaidOut } from './when-laid-out.js';

interface PaintValues {
  width?: number;
  height?: number;
  radius: number;
  color: Color;
  pressure: number;
  eraser?: boolean;
  disabled?: boolean;
}

const FULL = `a drawing holds ${LIMITS.pointerSamples} samples. Call clear() to go on.`;
/** The buttons of a pen that is held upside down. */
const ERASER_END = 32;

/** The texture of a paint surface, and the ways that its drawing changes. */
export class PaintStore extends TextureResource {
  readonly drawing: Drawing;
  readonly history = new History();
  /** How far the texture has got: the action, and the sample. */
  readonly painted = { action: 0, sample: 0 };
  shownIn?: ShownIn;
  private readonly pen = new Pen(this.onSample.bind(this));
  /** The stroke that the pointer is drawing. */
  private open?: Action;
  /** The last place and pressure of that stroke. */
  private last: [number, number, number] = [0, 0, 0];
  private isUpsideDown = false;
  private awaitsLayout = false;

  constructor(override readonly node: SceneNode<PaintValues>) {
    super(node, '2d', (_, size) => {
      const { view } = node.scene!;
      const hasOwnSize = node.values.width ?? node.values.height;
      const units = hasOwnSize ? this.units : undefined;
      size.width = units?.[0] ?? view.width;
      size.height = units?.[1] ?? view.height;
    });
    this.drawing = new Drawing(node);
    followPointer(this, {
      onPointer: (event, toPicture) => this.onPointer(event, toPicture),
      reset: () => {
        this.open = undefined;
        this.drawing.forget();
        this.repaint();
      },
    });
  }

  /** The brush only matters to samples that are yet to come. */
  override changed(key: string): boolean {
    return !/^(radius|color|pressure|eraser|disabled)$/.test(key) && super.changed(key);
  }

  override release(): void {
    super.release();
    this.drawing.samples.release();
  }

  /** What `radius` counts in: its own pixels if it has a size, else CSS pixels. */
  private get units(): number[] {
    const { view, root } = this.node.scene!;
    const { cssWidth, cssHeight } = view;
    const { width, height } = root.values as Size;
    return cssWidth && cssHeight
      ? sizeOf(this.node.values, cssWidth, cssHeight)
      : sizeOf(this.node.values, width || 1, height || 1);
  }

  /** A hidden canvas's size is a guess, so the strokes that went by it are moved once it is known. */
  private awaitLayout(): void {
    if (this.awaitsLayout) return;
    this.awaitsLayout = true;
    whenLaidOut(this.node, (size) => {
      this.awaitsLayout = false;
      if (size && this.drawing.correctGuesses(...sizeOf(this.node.values, ...size))) this.repaint();
    });
  }

  private onPointer(event: PointerEvent, toPicture: ToPicture): void {
    this.node.applyEdits();
    this.isUpsideDown = (event.buttons & ERASER_END) > 0;
    this.pen.follow(event, toPicture);
    if (this.open && this.pen.isDown) this.drawing.send();
    else if (this.open) this.finish();
  }

  private onSample(across: number, down: number, pressure: number, starts: boolean): void {
    const { 0: x, 1: y } = inViewport([across, down], this.shownIn);
    if (starts && this.open) this.finish();
    const begins =
      starts && !this.node.values.disabled && Math.min(x, y) >= 0 && Math.max(x, y) <= 1;
    if (!begins && !this.open) return;
    if (!this.makeRoom(1)) return this.node.setMistake('full', warning('limit', FULL));
    if (begins) this.open = this.begin(this.isUpsideDown);
    this.add(x, y, pressure, this.units[0]);
    this.last = [x, y, pressure];
  }

  /** Whether this many more samples fit. The right to undo a clearing gives way to new strokes. */
  private makeRoom(count: number): boolean {
    const { drawing } = this;
    const excess = drawing.length + count - LIMITS.pointerSamples;
    if (excess <= 0) return true;
    if (drawing.startOf(drawing.firstShown) < excess) return false;
    drawing.dropCleared();
    this.repaint();
    return true;
  }

  private begin(erases = false, guessedSize?: number[]): Action {
    this.drawing.send();
    this.drawing.begin(erases || this.node.values.eraser ? 'erase' : 'paint', guessedSize);
    return this.drawing.actions.at(-1)!;
  }

  /** `x` and `y` are shares of the surface from its top left, and `width` is in the units of `radius`. */
  private add(x: number, y: number, force: number, width: number): void {
    const { radius, color, pressure } = this.node.values;
    const erases = this.drawing.actions.at(-1)!.kind === 'erase';
    const size = (radius * (1 - pressure * (1 - force))) / width;
    this.drawing.add(x, 1 - y, size, erases ? [0, 0, 0, 1] : color);
  }

  private finish(): void {
    this.open = undefined;
    this.announce();
  }

  private announce(): void {
    this.drawing.send();
    this.node.element.dispatchEvent(new Event('change', { bubbles: true }));
  }

  private repaint(): void {
    this.history.ranAt = 0;
    this.node.setMistake('full');
    this.node.markChanged();
  }

  stroke(points: Numbers, pressures?: Numbers): void {
    const places = flatNumbers(points);
    const forces = flatNumbers(pressures ?? []);
    const count = places.length / 2;
    if (count % 1 || !count || !Array.from(places).every(Number.isFinite))
      throw unexpected('pairs of x and y', points);
    if (pressures !== undefined && forces.length !== count)
      throw unexpected(`${count} pressures`, pressures);
    if (!this.node.scene) throw new Mistake('misplaced-tag', 'It is in no <shader-canvas>.');
    if (!this.makeRoom(count)) throw new Mistake('limit', FULL);
    const measured = laidOutSize(this.node.scene.root.element);
    const units = measured ? sizeOf(this.node.values, ...measured) : this.units;
    if (!measured) this.awaitLayout();
    const interrupted = this.open;
    this.begin(false, measured ? undefined : units);
    for (let i = 0; i < count; i++)
      this.add(places[i * 2] / units[0], places[i * 2 + 1] / units[1], forces[i] ?? 1, units[0]);
    this.open = undefined;
    // The pointer's stroke goes on from where it was.
    if (interrupted && this.makeRoom(1)) {
      this.open = this.begin(interrupted.kind === 'erase');
      this.add(...this.last, units[0]);
    }
    this.announce();
  }

  clear(): void {
    if ((this.drawing.actions.at(-1)?.kind ?? 'clear') === 'clear') return;
    this.drawing.begin('clear');
    this.repaint();
    this.finish();
  }

  undo(again = false): boolean {
    if (!this.drawing.undo(again)) return false;
    this.repaint();
    this.finish();
    return true;
  }
}

/** Its own size on a canvas of this one. A side that is left out keeps the canvas's shape. */
function sizeOf(own: PaintValues, width: number, height: number): [number, number] {
  if (!own.width && !own.height) return [width, height];
  return [
    own.width ?? Math.ceil((own.height! * width) / height),
    own.height ?? Math.ceil((own.width! * height) / width),
  ];
}
