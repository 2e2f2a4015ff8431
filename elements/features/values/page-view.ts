import {
  awaitOwner,
  driverOf,
  idsAround,
  nodeOf,
  registry,
  type SceneNode,
  WAITING,
} from '../../../src/index.js';
import { Computed } from './dependencies.js';
import { type Control, controlOf, trackElement } from './page-names.js';

const synced = new WeakSet<Element>();

/** The page's ids as one canvas, or one tag outside any canvas, sees them. */
export class PageView {
  private readonly found = new Map<string, Computed<Element | undefined>>();

  /** `anchor` is that canvas or that tag. */
  constructor(private readonly anchor: SceneNode) {}

  /** The tag or the control that has this id. */
  find(id: string): SceneNode | Control | undefined {
    const { found, anchor } = this;
    if (!found.has(id)) {
      const search = () => trackElement(anchor.element, id);
      const drop = () => {
        found.get(id)!.release();
        found.delete(id);
      };
      found.set(id, new Computed(() => id, search, undefined, drop));
    }
    const element = found.get(id)!.get();
    if (!element) return undefined;
    if (!nodeOf(element) && element.localName.includes('-')) {
      registry.tags.find(element.localName, anchor);
      awaitOwner(element, anchor);
    }
    if (nodeOf(element) && !nodeOf(element)!.scene) this.awaitCanvas(element, found.get(id)!);
    return nodeOf(element) ?? ('value' in element ? controlOf(element, id) : undefined);
  }

  /** The search that `find` has just made, for a reader that would not look the id up each time. */
  searchFor(id: string): Computed<Element | undefined> {
    return this.found.get(id)!;
  }

  /** A canvas that has never been in sight has not read its tags yet, and must not in the middle of an expression. */
  private awaitCanvas(element: Element, search: Computed<unknown>): void {
    const driver = driverOf(element);
    if (!driver || synced.has(element)) return;
    queueMicrotask(() => {
      synced.add(element);
      driver.sync();
      search.invalidate();
    });
    throw WAITING;
  }

  ids(): string[] {
    const tags = [...registry.tags.values()].filter((tag) => tag.readable || tag.standsFor);
    const kinds = ['input, select, textarea, output, [pickable]', ...tags.map(({ name }) => name)];
    return idsAround(this.anchor.element, `:is(${kinds.join()})[id]`);
  }

  /** For when the anchor has moved. It lets go of the old place, which would otherwise keep it alive. */
  searchAgain(): void {
    for (const each of [...this.found.values()]) {
      each.invalidate();
      each.release();
      each.dismissReaders();
    }
  }
}
