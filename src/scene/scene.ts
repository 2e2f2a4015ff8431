import { inFull } from '../extensions/explainer.js';
import type { Mistake } from '../diagnostics/mistake.js';
import { extensionsVersion } from '../extensions/changes.js';
import type { Dependent } from '../extensions/extension-point.js';
import { registry } from '../extensions/registry.js';
import type { ContextAttributes } from '../gl/context-attributes.js';
import type { Device } from '../gl/device.js';
import { Run } from '../render/frame.js';
import { SceneRenderer } from '../render/scene-renderer.js';
import type { Owner, Store } from '../resources/store.js';
import type { Budget } from './budget.js';
import type { Derived } from './derived.js';
import { IdTable } from './ids.js';
import { Clock, type SceneInput, View } from './inputs.js';
import { type Parked, parking } from './parking.js';
import type { SceneNode } from './scene-node.js';
import { tick } from './ticks.js';

/** The document around a scene. */
export interface Page {
  /** The value of a form control. The node is asked to reread its calls when that changes. */
  controlValue(node: SceneNode, id: string): string;
  /** The element that `controlValue` would read, with the same promise. */
  control(node: SceneNode, id: string): Element | undefined;
  /** The element with this id. The node is notified of `page` when that changes. */
  element(node: SceneNode, id: string): Element;
  forget(node: SceneNode): void;
}

/** Something that acts before each frame, once the page's edits are in. */
export interface Ticker {
  /** Returns true while it needs the clock to run. */
  tick(): boolean;
}

function rereadAllCalls(node: SceneNode): void {
  node.rereadCalls();
  node.forEachChild(rereadAllCalls);
}

/** The tree of one canvas, and the edits that are waiting for its next frame. */
export class Scene {
  readonly ids = new IdTable();
  /** Made by `budgetOf`, once some tag stands for more than is written. */
  budget: Budget | undefined = undefined;
  readonly clock = new Clock();
  readonly inputs: SceneInput[] = [];
  readonly view = new View();
  readonly run = new Run();
  readonly loading = new Set<Derived>();
  /** @internal Nodes that have left the tree, and may yet come back before the frame. */
  readonly orphans: SceneNode[] = [];
  readonly tickers = new Set<Ticker>();
  /** Some ticker needs the clock to run. */
  isAnimating = false;
  /** All that is tied to the present device. */
  renderer: SceneRenderer | undefined = undefined;
  /** Every store that a pass has been compiled to write, even one that is now turned off. */
  readonly outputs = new Map<Owner, Store>();
  /** Its history, from leaving one device until its first frame on the next. */
  parked: Parked | undefined = undefined;

  changedAt = tick();
  compiledAt = 0;
  /** When the count, mode or first vertex of any draw last changed. */
  rangesChangedAt = 0;
  resetAt = 0;
  commandsCompiled = 0;
  /** @internal */
  mistakesChanged = false;

  /** @internal A part of the library that it needs is on its way, and a frame without it would be wrong. */
  awaitsParts = false;

  private readonly lacking = new Set<Dependent>();
  private seenVersion = extensionsVersion();
  private seenFunctions = registry.valueFunctions.size;
  private drawnAt = 0;
  private restartedAt = 0;
  private readonly edited: (SceneNode | undefined)[] = [];
  private editCount = 0;
  private readonly staleValues: Pick<Derived, 'node' | 'refresh'>[] = [];

  constructor(
    readonly root: SceneNode,
    readonly page: Page,
    /** Called when there is work for a frame. */
    readonly wake: () => void,
  ) {}

  queue(node: SceneNode): void {
    if (!this.editCount) this.wake();
    this.edited[this.editCount++] = node;
  }

  rebuildLater(value: Pick<Derived, 'node' | 'refresh'>): void {
    this.staleValues.push(value);
    this.wake();
  }

  markChanged(): void {
    if (this.changedAt <= this.drawnAt) this.wake();
    this.changedAt = tick();
  }

  retryLater(dependent: Dependent, isComing: boolean): void {
    this.lacking.add(dependent);
    if (isComing) this.markChanged();
    this.awaitsParts ||= isComing;
  }

  /** @internal Has all that lacks something look again, as after a move to another part of the page. */
  retrySoon(): void {
    this.seenVersion = -1;
  }

  /** @internal Takes up what has been registered since the last call. */
  adoptExtensions(): void {
    if (this.seenVersion === (this.seenVersion = extensionsVersion())) return;
    const lacking = [...this.lacking];
    this.lacking.clear();
    this.awaitsParts = false;
    for (const dependent of lacking) dependent.retry();
    if (this.seenFunctions < (this.seenFunctions = registry.valueFunctions.size))
      rereadAllCalls(this.root);
  }

  forget(node: SceneNode): void {
    this.lacking.delete(node);
    this.ids.forget(node);
    this.page.forget(node);
    this.outputs.delete(node);
    this.budget?.release(node);
    for (const value of this.loading) if (value.node === node) this.loading.delete(value);
  }

  /** @internal */
  get hasEdits(): boolean {
    const queued = this.editCount + this.staleValues.length + this.orphans.length;
    return queued > 0 || !!this.budget?.isUnsettled;
  }

  /** Applies all that was set since the last frame. It makes no GL calls but to free what was removed. */
  applyEdits(): void {
    const { edited, orphans, staleValues } = this;
    while (this.hasEdits) {
      while (orphans.length) {
        const node = orphans.pop()!;
        if (!node.parent && node.scene === this) node.detach();
      }
      // The list keeps its length, so that a steady frame does not grow it anew.
      for (let i = 0; i < this.editCount; i++) {
        edited[i]!.applyEdits();
        edited[i] = undefined;
      }
      this.editCount = 0;
      while (staleValues.length) {
        const value = staleValues.pop()!;
        if (value.node.scene === this) value.refresh();
      }
      if (!orphans.length && this.budget?.isUnsettled) this.budget.settle();
    }
  }

  get latestChange(): number {
    const { inputs } = this;
    let latest = Math.max(this.changedAt, this.clock.changedAt, this.view.changedAt);
    for (let i = 0; i < inputs.length; i++) latest = Math.max(latest, inputs[i].changedAt);
    return latest;
  }

  /** Tells the inputs that a pass is about to run for the first time, or that it or the canvas has run. */
  noteRun(run: Run): void {
    for (let i = 0; i < this.inputs.length; i++) this.inputs[i].noteRun?.(run);
  }

  get needsDraw(): boolean {
    const { drawnAt } = this;
    return (
      this.changedAt > drawnAt ||
      this.view.changedAt > drawnAt ||
      (this.tickers.size > 0 && this.clock.changedAt > drawnAt) ||
      !this.renderer ||
      this.renderer.changedSince(drawnAt)
    );
  }

  /** @internal Whether loops may have yet to make their first run. */
  get startsAnew(): boolean {
    return this.restartedAt > this.drawnAt;
  }

  /** Notes that some pass is to start again. */
  restart(): void {
    this.restartedAt = tick();
    this.markChanged();
  }

  /** @internal */
  runTickers(): void {
    this.isAnimating = false;
    this.tickers.forEach(this.runTicker);
    this.applyEdits();
  }

  private readonly runTicker = (ticker: Ticker): void => {
    if (ticker.tick()) this.isAnimating = true;
  };

  /** Compiles what has changed. Returns false if programs are still linking and `wait` is not set. */
  compile(device: Device, attributes: ContextAttributes, wait: boolean): boolean {
    if (!this.renderer) this.parked?.noteEdits(this.compiledAt);
    return (this.renderer ??= new SceneRenderer(this, device, attributes)).update(wait);
  }

  draw(): void {
    this.parked?.restore(this.renderer!);
    this.parked = undefined;
    this.renderer!.draw();
    this.drawnAt = tick();
  }

  /** Starts the clock and all history again. */
  reset(): void {
    this.clock.reset();
    this.resetAt = tick();
    for (const input of this.inputs) input.reset?.();
    this.renderer?.resetStores();
    for (const store of this.outputs.values()) store.reset();
    this.restart();
  }

  /** @internal Whether a lost context would take anything that the markup cannot bring back. */
  get hasHistory(): boolean {
    if (!this.renderer || this.parked) return false;
    for (const store of this.outputs.values()) if (store.holdsHistory) return true;
    return this.renderer.hasHistory;
  }

  /** @internal Has what only the GPU holds outlast the next `release`. Returns false if some of it will not. */
  park(): boolean {
    const { renderer } = this;
    if (!renderer || this.parked) return true;
    if (renderer.device.lost) return !this.hasHistory;
    if (!this.hasHistory && !renderer.list.dependencies.outputs.size) return true;
    this.parked = parking.present?.(renderer);
    return this.parked?.isComplete ?? !this.hasHistory;
  }

  /** Gives back every GL object. The next frame makes them again, on whichever device it is given. */
  release(): void {
    const { renderer } = this;
    this.renderer = undefined;
    if (!this.parked) this.resetAt = tick();
    renderer?.release();
    this.root.release();
    renderer?.device.dropSpares();
  }

  mistakes(): Mistake[] {
    this.mistakesChanged = false;
    const found = [...(this.renderer?.mistakes() ?? []), ...this.ids.duplicateWarnings()];
    return inFull(found, this.root);
  }
}
