import { Mistake, warning } from '../../src/diagnostics/mistake.js';
import { History } from '../../src/graph/block.js';
import { TextureStore } from '../../src/graph/resources/texture-store.js';
import type { SceneNode } from '../../src/graph/scene-node.js';
import type { Color } from '../../src/values/color.js';
import { LIMITS } from '../../src/values/limits.js';
import { flatNumbers, type Numbers, unexpected } from '../../src/values/number-lists.js';
import { type Action, Drawing } from './drawing.js';
import { Pen } from './pen.js';

interface PaintValues {
  width?: number;
  height?: number;
  radius: number;
  color: Color;
  pressure: number;
  eraser?: boolean;
  disabled?: boolean;
}

const FULL = `a drawing holds ${LIMITS.pointerSamples} samples. Undo some, or call reset() on the canvas.`;
/** The buttons of a pen that is held upside down. */
const ERASER_END = 32;

/** The texture of a paint surface, and the ways that its drawing changes. */
export class PaintStore extends TextureStore {
  readonly drawing: Drawing;
  readonly history = new History();
  /** How far the texture has got: the action, and the sample. */
  readonly painted = { action: 0, sample: 0 };
  /** Where it is shown, in the canvas's pixels from the bottom left; all over it if left out. */
  viewport?: readonly number[];
  private readonly pen = new Pen((...sample) => this.onSample(...sample));
  /** The stroke that the pointer is drawing. */
  private open?: Action;
  private isUpsideDown = false;

  constructor(override readonly node: SceneNode<PaintValues>) {
    super(node, '2d', (_, size) => {
      size.width = sideOf(node, 'width', node.scene!.view.width);
      size.height = sideOf(node, 'height', node.scene!.view.height);
    });
    this.drawing = new Drawing(node.element);
    node.setInternals([this.drawing.texture]);
    this.follower = {
      onPointer: (event, bounds) => this.onPointer(event, bounds),
      reset: () => {
        this.drawing.forget();
        this.repaint();
      },
    };
  }

  /** The brush only matters to samples that are yet to come. */
  override changed(key: string): boolean {
    return !/^(radius|color|pressure|eraser|disabled)$/.test(key) && super.changed(key);
  }

  /** What `radius` and scripted strokes count in: its own pixels if it has a size, else CSS pixels. */
  private get units(): [number, number] {
    const { cssWidth, cssHeight } = this.node.scene!.view;
    return [sideOf(this.node, 'width', cssWidth), sideOf(this.node, 'height', cssHeight)];
  }

  private onPointer(event: PointerEvent, bounds: DOMRect): void {
    this.node.applyEdits();
    this.isUpsideDown = (event.buttons & ERASER_END) > 0;
    this.pen.follow(event, bounds);
    if (this.open && this.pen.isDown) this.drawing.send();
    else if (this.open) this.finish();
  }

  private onSample(u: number, v: number, pressure: number, starts: boolean): void {
    const { view } = this.node.scene!;
    const [left, bottom, width, height] = this.viewport ?? [0, 0, view.width, view.height];
    const x = (u * view.width - left) / width;
    const y = ((1 - v) * view.height - bottom) / height;
    if (this.drawing.length >= LIMITS.pointerSamples)
      return this.node.setMistake('full', warning('limit', FULL));
    if (starts && !this.node.values.disabled && Math.min(x, y) >= 0 && Math.max(x, y) <= 1)
      this.open = this.begin(this.isUpsideDown);
    if (this.open) this.add(x, y, pressure);
  }

  private begin(erases = false): Action {
    this.drawing.send();
    this.drawing.begin(erases || this.node.values.eraser ? 'erase' : 'paint');
    return this.drawing.actions.at(-1)!;
  }

  private add(x: number, y: number, force: number): void {
    const { radius, color, pressure } = this.node.values;
    const erases = this.drawing.actions.at(-1)!.kind === 'erase';
    const size = (radius * (1 - pressure * (1 - force))) / this.units[0];
    this.drawing.add(x, y, size, erases ? [0, 0, 0, 1] : color);
  }

  private finish(): void {
    this.open = undefined;
    this.drawing.send();
    this.node.element.dispatchEvent(new Event('change', { bubbles: true }));
  }

  private repaint(): void {
    this.open = undefined;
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
    if (this.drawing.length + count > LIMITS.pointerSamples) throw new Mistake('limit', FULL);
    const [width, height] = this.units;
    this.begin();
    for (let i = 0; i < count; i++)
      this.add(places[i * 2] / width, 1 - places[i * 2 + 1] / height, forces[i] ?? 1);
    this.finish();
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

/** A side that is left out keeps the canvas's shape if the other is given, and is `fallback` if not. */
function sideOf(
  { values, scene }: SceneNode<PaintValues>,
  side: 'width' | 'height',
  fallback: number,
) {
  const { cssWidth, cssHeight } = scene!.view;
  const derived =
    side === 'width'
      ? (values.height! * cssWidth) / cssHeight
      : (values.width! * cssHeight) / cssWidth;
  return values[side] ?? (derived ? Math.ceil(derived) : fallback);
}
