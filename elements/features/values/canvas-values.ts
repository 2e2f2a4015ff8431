import {
  type CanvasController,
  type CanvasHost,
  type Driver,
  hostOf,
  type Scene,
  type SceneNode,
  type Ticker,
} from '../../../src/index.js';
import { Source } from './dependencies.js';
import { catchUpWithPage } from './page-names.js';
import { PageView } from './page-view.js';

/** What the values of one canvas can read of it: its clock, its size, and the page as it sees that. */
export class CanvasValues implements CanvasController, Ticker {
  private readonly driver: Driver;
  private readonly scene: Scene;
  private readonly clock: Source;
  private readonly size = new Source();
  private view?: PageView;
  private time = NaN;
  private sizeChangedAt = 0;
  private isVisible = false;
  private awaitsWork = false;

  static of(scene: Scene): CanvasValues {
    return hostOf(scene).controller('values');
  }

  constructor({ driver }: CanvasHost) {
    const { scene } = (this.driver = driver);
    this.scene = scene;
    this.clock = new Source(() => scene.tickers.delete(this));
  }

  get page(): PageView {
    return (this.view ??= new PageView(this.scene.root));
  }

  readTime(): number {
    const { scene, clock } = this;
    clock.track();
    if (clock.isRead && !scene.tickers.has(this)) {
      scene.tickers.add(this);
      scene.isAnimating = true;
      scene.wake();
    }
    this.followClock();
    this.keepInStep();
    return this.time;
  }

  /** For whatever reads its size, or what its tags work out. */
  trackSize(): void {
    this.size.track();
    this.keepInStep();
  }

  /** Out of sight no frame takes in edits, loads and resizes, and a readout may still be in sight. */
  private keepInStep(): void {
    if (this.isVisible || this.awaitsWork || !(this.size.isRead || this.clock.isRead)) return;
    this.awaitsWork = true;
    this.driver.whenWoken(() =>
      queueMicrotask(() => {
        if (!this.isVisible && this.scene.root.element.isConnected) this.driver.sync();
        this.awaitsWork = false;
        this.keepInStep();
      }),
    );
  }

  visibilityChanged(isVisible: boolean): void {
    this.isVisible = isVisible;
    this.keepInStep();
  }

  private followClock(): void {
    if (this.time !== (this.time = this.scene.clock.time)) this.clock.changed();
  }

  tick(): boolean {
    this.followClock();
    return true;
  }

  connected(): void {
    this.view?.searchAgain();
  }

  disconnected(): void {
    this.view?.searchAgain();
  }

  beforeRead(): void {
    const { root, view } = this.scene;
    if (this.view) catchUpWithPage(root.element);
    if (this.sizeChangedAt !== (this.sizeChangedAt = view.changedAt)) this.size.changed();
    this.followClock();
  }

  nodeRemoved(node: SceneNode): void {
    node.observer?.release();
  }
}
