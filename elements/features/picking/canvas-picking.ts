import type { CanvasController, CanvasHost, SceneNode } from '../../../src/index.js';
import { Hover } from './hover.js';
import { pickableOf } from './id-compiler.js';
import type { Hit } from './id-pass.js';
import { Picker } from './picker.js';
import { EVENT_TYPES, PointerEvents } from './pointer-events.js';
import { TouchAction } from './touch-action.js';

/** Looks only at what has been restructured since a moment. */
function holdsPickableSince(node: SceneNode, moment: number): boolean {
  if (node.subtreeRestructuredAt <= moment) return false;
  const { children } = node;
  for (let i = 0; i < children.length; i++)
    if (holdsPickableSince(children[i], moment)) return true;
  return !!pickableOf(node);
}

/** Gives one canvas `pick()`, and pointer events on its commands. */
export class CanvasPicking implements CanvasController {
  private readonly touchAction: TouchAction;
  private madePicker?: Picker;
  private madeEvents?: PointerEvents;
  private hover?: Hover;
  private pointedAt: Hit | null = null;
  private searchedAt = 0;
  private isSearching = false;

  constructor(private readonly canvas: CanvasHost) {
    this.touchAction = new TouchAction(canvas.element);
    // Only new commands can bring a pickable one, so a steady frame is spared the search.
    const assembled = () => this.isSearching && queueMicrotask(this.search);
    canvas.driver.scene.inputs.push({ changedAt: 0, signals: [], assembled });
  }

  private get picker(): Picker {
    return (this.madePicker ??= new Picker(this.canvas.driver));
  }

  private get events(): PointerEvents {
    const { element } = this.canvas;
    return (this.madeEvents ??= new PointerEvents(element, this.picker, this.touchAction, (hit) => {
      this.pointedAt = hit;
      this.hover?.moveTo(hit);
    }));
  }

  hovered(node: SceneNode): number {
    if (!this.hover) (this.hover = new Hover(this.canvas, this.picker)).moveTo(this.pointedAt);
    return this.hover.read(node);
  }

  nodeRemoved(node: SceneNode): void {
    this.hover?.forget(node);
  }

  connected(): void {
    const { element } = this.canvas;
    for (const type of EVENT_TYPES) element.addEventListener(type, this.hear, true);
    this.isSearching = true;
    queueMicrotask(this.search);
  }

  async pick(x: number, y: number): Promise<Hit | null> {
    if (!Number.isFinite(x) || !Number.isFinite(y))
      throw new TypeError(`pick(x, y) expected two numbers, found ${x} and ${y}.`);
    const { element, driver } = this.canvas;
    await element.updateComplete;
    const { cssWidth, cssHeight } = driver.scene.view;
    return element.isConnected ? this.picker.at(x / cssWidth, y / cssHeight) : null;
  }

  private readonly hear = (event: Event): void => {
    if ('clientX' in event && this.canvas.driver.scene.view.changedAt)
      this.events.hear(event as MouseEvent);
  };

  private readonly search = (): void => {
    const { driver, lastPointerEvent } = this.canvas;
    const { root, compiledAt } = driver.scene;
    if (!this.isSearching || !compiledAt) return;
    if (holdsPickableSince(root, this.searchedAt)) {
      this.touchAction.listen();
      this.isSearching = false;
      if (lastPointerEvent) this.events.takeUp(lastPointerEvent);
    }
    this.searchedAt = compiledAt;
  };
}
