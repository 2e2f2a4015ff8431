import { asMistake } from '../diagnostics/mistake.js';
import type { SceneNode } from './scene-node.js';
import { readWithStyles } from './style-reads.js';
import { WAITING } from './waiting.js';

export { WAITING };

interface Load {
  controller: AbortController;
  outcome?: { value: unknown } | { thrown: unknown };
  wanted: boolean;
}

interface Likeness<T> {
  /** Whether commands that were compiled against one value also serve the other. */
  isAlike(previous: T, next: T): boolean;
}

const IDENTITY = { isAlike: Object.is };

const invalidate = (derived: Derived) => derived.invalidate();

/**
 * A value built from a node's attributes and files. `build` is plain synchronous code: a file that
 * has not arrived ends it, and it runs again when the file is there. Until then the old value stays.
 */
export class Derived<T = unknown> {
  private outcome: { value: T } | { thrown: Error } | undefined = undefined;
  private stale = true;
  private loads: Map<unknown, Load> | undefined = undefined;
  private waiting = false;
  private usesPage = false;
  /** Its last build missed an extension. */
  private isLacking = false;

  constructor(
    readonly node: SceneNode,
    private readonly build: (derived: Derived) => T,
    private readonly likeness: Likeness<T> = IDENTITY,
  ) {}

  get(): T {
    this.refresh();
    if (this.waiting) this.node.scene?.loading.add(this);
    if ('value' in this.outcome!) return this.outcome.value;
    throw this.outcome!.thrown;
  }

  /** Has it built again, once all the edits of this frame are in. */
  invalidate(): void {
    if (this.stale) return;
    this.stale = true;
    this.node.scene?.rebuildLater(this);
    this.node.observer?.changed();
  }

  /** For when the node has moved to another canvas, or an element that it reads has changed. */
  pageChanged(): void {
    if (this.usesPage) this.invalidate();
    if (this.stale && this.outcome) this.node.scene?.rebuildLater(this);
  }

  lacks(isComing: boolean): void {
    // Outside a scene nothing retries it, so it must be built again when it comes into one.
    this.usesPage = this.isLacking = true;
    this.node.scene?.retryLater(this, isComing);
  }

  retry(): void {
    if (this.isLacking) this.invalidate();
  }

  refresh(): void {
    if (!this.stale) return;
    const { node, outcome: previous } = this;
    this.stale = this.waiting = this.usesPage = this.isLacking = false;
    this.loads?.forEach((load) => (load.wanted = false));
    try {
      this.outcome = { value: readWithStyles(node, this.build, this, invalidate) };
    } catch (thrown) {
      this.waiting = thrown === WAITING;
      if (!this.waiting) this.outcome = { thrown: asMistake(thrown, node) };
      else if (!previous || 'thrown' in previous) this.outcome = { thrown: WAITING };
    }
    this.dropUnwantedLoads();
    if (this.waiting) node.scene?.loading.add(this);
    else if (node.scene?.loading.size) node.scene.loading.delete(this);

    const next = this.outcome!;
    if (!previous || previous === next) return;
    const bothGood = 'value' in previous && 'value' in next;
    if (!bothGood || !this.likeness.isAlike(previous.value, next.value)) node.restructure();
    if (!bothGood || previous.value !== next.value) node.markChanged();
  }

  private dropUnwantedLoads(): void {
    this.loads?.forEach((load, key) => {
      // A build that is waiting has not come to its later files yet.
      if (load.wanted || (this.waiting && load.outcome)) return;
      load.controller.abort();
      this.loads!.delete(key);
    });
  }

  /** The result of `start`, which runs once for as long as builds keep asking for `key`. */
  load<V>(key: unknown, start: (signal: AbortSignal) => Promise<V>): V {
    let load = this.loads?.get(key);
    if (!load) {
      const fresh: Load = (load = { controller: new AbortController(), wanted: true });
      const settle = (outcome: Load['outcome']) => {
        fresh.outcome = outcome;
        if (!fresh.controller.signal.aborted) this.invalidate();
      };
      start(fresh.controller.signal).then(
        (value) => settle({ value }),
        (thrown: unknown) => settle({ thrown }),
      );
      (this.loads ??= new Map()).set(key, fresh);
    }
    load.wanted = true;
    if (!load.outcome) throw WAITING;
    if ('value' in load.outcome) return load.outcome.value as V;
    throw load.outcome.thrown;
  }

  /** The element that `#id` names. The value is built again when that changes. */
  element(id: string): Element {
    this.usesPage = true;
    if (!this.node.scene) throw WAITING;
    return this.node.scene.page.element(this.node, id);
  }
}
