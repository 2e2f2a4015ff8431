import { asMistake, type Mistake, warning } from '../diagnostics/mistake.js';
import type { ContextAttributes } from '../gl/context-attributes.js';
import type { Device } from '../gl/device.js';
import { readCanvas } from '../gl/read-canvas.js';
import type { TracedCall } from '../gl/trace.js';
import { STEP } from '../scene/inputs.js';
import { type Page, Scene } from '../scene/scene.js';
import type { SceneNode } from '../scene/scene-node.js';
import { Backoff } from './backoff.js';
import { hasDedicatedPlace, Lease } from './contexts.js';
import { type Animated, FrameLoop } from './frame-loop.js';
import type { ContextUser } from './gl-context.js';

/** A longer gap between frames is a tab in the background, and not time that the scene lived. */
const LONGEST_DELTA = 0.25;
const LINK_POLL_MILLISECONDS = 4;

/** What a driver needs from the canvas element. */
export interface DriverHost {
  readonly paused: boolean;
  /** Draws on every frame, whatever the scene reads. */
  readonly loops: boolean;
  contextAttributes(): ContextAttributes;
  /** Brings the scene up to date with the document. */
  readDocument(): void;
  measure(): void;
  show(picture: HTMLCanvasElement | undefined): void;
  beforeFrame(): void;
  afterFrame(): void;
  report(mistakes: Mistake[]): void;
}

export interface Stats {
  draws: number;
  calls: number;
  bytesUploaded: number;
  /** Calls that reserve storage for a buffer, a texture or a renderbuffer. */
  allocations: number;
  milliseconds: number;
  /** Commands that had to be compiled. */
  compiled: number;
}

/** Decides when one canvas draws, and on which context. */
export class Driver implements Animated, ContextUser {
  readonly scene: Scene;
  readonly stats: Stats = {
    draws: 0,
    calls: 0,
    bytesUploaded: 0,
    allocations: 0,
    milliseconds: 0,
    compiled: 0,
  };

  private lease?: Lease;
  /** That of its window, while it is in sight. */
  private frames?: FrameLoop;
  private readonly backoff = new Backoff(() => this.wake());
  private busy = false;
  private wantsFrame = false;
  private lastFrameTime = NaN;
  private failure?: Mistake;
  private lossWarning?: Mistake;
  private wakeWaiters: (() => void)[] = [];
  private tracing?: { calls: TracedCall[]; cold: boolean };

  constructor(
    root: SceneNode,
    page: Page,
    private readonly host: DriverHost,
  ) {
    this.scene = new Scene(root, page, () => this.wake());
    root.attach(this.scene);
  }

  /** Asks for a frame, if anyone would see it. */
  wake(): void {
    if (this.busy) return;
    if (this.frames && this.isRunning) this.frames.request(this);
    else if (this.frames && !this.wantsFrame) {
      // Asking is dear, and a script that goes on to call `draw()` needs no frame.
      this.wantsFrame = true;
      queueMicrotask(this.askForFrame);
    }
    while (this.wakeWaiters.length) this.wakeWaiters.pop()!();
  }

  /** Calls back once, when there is next work for a frame, in sight or not. */
  whenWoken(listener: () => void): void {
    this.wakeWaiters.push(listener);
  }

  private readonly askForFrame = (): void => {
    if (this.wantsFrame) this.frames?.request(this);
    this.wantsFrame = false;
  };

  /** @internal */
  setVisible(visible: boolean): void {
    const window = visible && this.document.defaultView;
    this.frames?.cancel(this);
    this.frames = window ? FrameLoop.of(window) : undefined;
    this.backoff.reset();
    if (visible) return this.wake();
    this.lastFrameTime = NaN;
  }

  private get document(): Document {
    return this.scene.root.element.ownerDocument;
  }

  get isRunning(): boolean {
    return (
      !this.host.paused &&
      !!this.scene.clock.speed &&
      !this.scene.view.isCollapsed &&
      !!this.scene.renderer &&
      (this.host.loops || this.scene.renderer.usesClock || this.scene.isAnimating)
    );
  }

  onFrame(now: number): void {
    const { scene } = this;
    this.busy = true;
    this.sync();
    this.busy = false;
    if (!this.isRunning) this.lastFrameTime = NaN;
    else if (this.lastFrameTime < now && !scene.clock.isResting) {
      scene.clock.advance(Math.min((now - this.lastFrameTime) / 1000, LONGEST_DELTA));
      if (this.host.loops) scene.markChanged();
    }
    if (scene.needsDraw || this.canMoveToOwnContext) this.render(false, true);
    if (!this.isRunning) return;
    this.lastFrameTime = now;
    this.wake();
  }

  /** Applies every pending edit, short of drawing. */
  sync(): void {
    this.scene.adoptExtensions();
    this.host.readDocument();
    this.scene.applyEdits();
  }

  /** Draws now, waiting for programs to link. `announce` is for frames that the page should hear of. */
  draw(announce = true): void {
    this.host.measure();
    this.render(true, announce);
  }

  step(): void {
    // A loop's run on load comes first, or this step would pass for it.
    this.host.measure();
    if (!this.scene.renderer || this.scene.startsAnew) this.render(true, false);
    this.scene.clock.advance(STEP, true);
    this.render(true, true);
  }

  reset(): void {
    this.lossWarning = undefined;
    this.lastFrameTime = NaN;
    this.scene.mistakesChanged = true;
    this.scene.reset();
  }

  private get canMoveToOwnContext(): boolean {
    return !!this.lease?.isShared && hasDedicatedPlace(this.document) && !this.scene.hasHistory;
  }

  /** None while the context is lost. */
  private acquireDevice(): Device | undefined {
    if (this.lease?.context.retired || this.canMoveToOwnContext) this.release();
    if (!this.lease) {
      this.lease = new Lease(this.host.contextAttributes(), this, this.document);
      this.backoff.reset();
      this.scene.view.longestSide = this.lease.context.longestSide;
      this.scene.view.grantedRatio = Infinity;
      this.host.measure();
      this.host.show(this.lease.picture);
    }
    return this.lease.context.device;
  }

  /** Returns false if the frame has to wait, for programs, parts or the context. */
  private render(wait: boolean, announce: boolean): boolean {
    // A listener that draws from within a frame gets the frame that is under way.
    if (this.busy) return true;
    const { scene, host } = this;
    const hadFailure = this.failure;
    let drawn = true;
    this.busy = true;
    try {
      if (announce && !scene.awaitsParts) host.beforeFrame();
      this.failure = undefined;
      drawn = this.drawFrame(wait);
    } catch (thrown) {
      this.failure = asMistake(thrown, scene.root);
      if (!this.lease && this.frames) this.backoff.fail();
    }
    this.busy = this.wantsFrame = false;
    if (
      drawn &&
      (scene.mistakesChanged || this.failure || hadFailure) &&
      !this.lease?.context.device?.lost
    ) {
      const mistakes = [this.failure ?? this.lossWarning, ...scene.mistakes()];
      // Their messages may have to wait for a part.
      drawn = !!this.failure || !scene.awaitsParts;
      if (drawn) host.report(mistakes.filter((mistake) => !!mistake));
    }
    if (drawn) host.afterFrame();
    if (drawn ? this.isRunning || scene.hasEdits : this.lease?.context.device) this.wake();
    return drawn;
  }

  private drawFrame(wait: boolean): boolean {
    const { scene, stats, tracing } = this;
    const start = performance.now();
    this.lease?.context.device?.resetCounts();
    this.sync();
    scene.runTickers();
    const previous = this.lease;
    const device = this.acquireDevice();
    if (!device || scene.awaitsParts) return false;
    const lease = this.lease!;
    if (lease !== previous) device.resetCounts();
    if (tracing?.cold) {
      device.forgetState();
      scene.renderer?.writers?.forgetResults();
    }
    device.record(tracing?.calls);
    try {
      do if (!scene.compile(device, lease.attributes, wait) || scene.awaitsParts) return false;
      while (!this.makeRoom(lease));
      scene.draw();
      lease.present(scene.view.width, scene.view.height);
    } finally {
      device.record();
    }
    stats.draws = device.draws;
    stats.calls = device.calls;
    stats.bytesUploaded = device.bytesUploaded;
    stats.allocations = device.allocations;
    stats.compiled = scene.commandsCompiled;
    stats.milliseconds = performance.now() - start;
    scene.commandsCompiled = 0;
    // A command may find only as it runs that it needs a part.
    return !scene.awaitsParts;
  }

  /** Sizes the drawing buffer. If the browser gives less, it lowers the pixel ratio and returns false. */
  private makeRoom(lease: Lease): boolean {
    const { view } = this.scene;
    const share = lease.begin(view.width, view.height);
    if (share === 1) return true;
    view.grantedRatio = view.pixelRatio * share;
    this.host.measure();
    return false;
  }

  /** Resolves once loads and compiles are done and the present markup is drawn, in sight or not. */
  async settle(isWanted: () => boolean): Promise<void> {
    const { scene } = this;
    while (isWanted()) {
      this.host.measure();
      this.sync();
      // The browser only tells of a lost context a little later.
      const drawn =
        (scene.needsDraw ? this.render(false, true) : !scene.awaitsParts) &&
        !this.lease?.context.device?.lost;
      if (drawn && !scene.hasEdits && (!scene.loading.size || this.failure)) return;
      if (drawn && scene.hasEdits) return this.draw(false);
      await new Promise<void>((resolve) => {
        if (!drawn && this.lease?.context.device) setTimeout(resolve, LINK_POLL_MILLISECONDS);
        else this.whenWoken(resolve);
      });
    }
  }

  /** The present picture. The browser may have discarded the last frame, so it is drawn again. */
  snapshot(): ImageData {
    this.draw(false);
    const { width, height } = this.scene.view;
    const device = this.lease?.context.device;
    return device && !this.failure
      ? readCanvas(device, width, height)
      : new ImageData(width, height);
  }

  trace(cold: boolean): TracedCall[] {
    const calls: TracedCall[] = [];
    this.tracing = { calls, cold };
    this.draw(false);
    this.tracing = undefined;
    return calls;
  }

  onLost(): void {
    if (this.scene.hasHistory) this.warnOfLoss();
    this.scene.release();
  }

  private warnOfLoss(): void {
    const message =
      'the WebGL context was lost. The scene is back, but preserved targets and simulations have started again.';
    this.lossWarning = warning('history-lost', message, this.scene.root);
  }

  onUsable(): void {
    this.wake();
  }

  /** Frees every GL object and leaves the context. Drawing again takes another, and loses nothing. */
  release(): void {
    if (!this.scene.park()) this.warnOfLoss();
    this.scene.release();
    this.host.show(undefined);
    this.lease?.end();
    this.lease = undefined;
    this.wake();
  }
}
