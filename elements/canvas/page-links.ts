import { explain } from '../../src/extensions/explainer.js';
import { Mistake, quote } from '../../src/diagnostics/mistake.js';
import type { CanvasController } from '../../src/extensions/controller.js';
import type { Dependent } from '../../src/extensions/extension-point.js';
import { nodeOf } from '../../src/page/element-nodes.js';
import { idsAround, NAMESAKES, readerOf, rootsOf, search } from '../../src/page/find-by-id.js';
import { awaitOwner } from '../../src/page/page-scripts.js';
import { type PageEdits, type RootListener, RootWatcher } from '../../src/page/root-watcher.js';
import { awaitStandaloneTags } from '../../src/page/standalone-tags.js';
import type { Page } from '../../src/scene/scene.js';
import type { SceneNode } from '../../src/scene/scene-node.js';

interface Link {
  id: string;
  element?: Element;
  /** Why it is not known yet which element is meant. */
  failure?: Error;
  /** Gives the element's value, if it is a control. */
  readValue?: () => string | undefined;
  /** Its value or its contents, as last seen. */
  state?: string;
  /** Nodes that read its value through `input()`, and nodes that read the element itself. */
  readers: Set<SceneNode>;
  users: Set<SceneNode>;
}

const POLL_MILLISECONDS = 250;

/** Such a tag tells its readers of changes by itself. */
export const isNamedValue = (element?: Element): boolean =>
  !!element && !!nodeOf(element)?.tag.standsFor;

const stateOf = ({ element, readValue }: Link): string | undefined =>
  element && !isNamedValue(element)
    ? (readValue!() ?? element.getAttribute('src') ?? element.textContent)
    : undefined;

/** The elements outside a scene that it reads, through `input(id)` and `#id`. */
export class PageLinks implements Page, RootListener, Dependent {
  isVisible = false;
  private readonly links = new Map<string, Link>();
  private readonly linksOf = new Map<SceneNode, Set<Link>>();
  private watchers: RootWatcher[] = [];
  private pruneAt = Infinity;
  private pollTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly canvas: Element,
    private readonly controllers: readonly CanvasController[],
  ) {}

  private link(node: SceneNode, id: string): Link {
    let link = this.links.get(id);
    if (!link) {
      link = { id, ...this.find(id), readers: new Set(), users: new Set() };
      link.state = stateOf(link);
      if (this.links.set(id, link).size === 1) this.watch();
      this.checkControl(link);
    }
    this.linksOf.set(node, (this.linksOf.get(node) ?? new Set<Link>()).add(link));
    return link;
  }

  private missing(id: string, selector: string, what: string): Mistake {
    const mistake = new Mistake('unknown-id', `no ${what} has the id ${quote(id)}.`);
    return explain(mistake, 'suggest', id, idsAround(this.canvas, selector));
  }

  control(node: SceneNode, id: string): Element | undefined {
    const { element, readers, failure } = this.link(node, id);
    readers.add(node);
    if (failure) throw failure;
    return element;
  }

  controlValue(node: SceneNode, id: string): string {
    const value = this.control(node, id) && this.links.get(id)!.readValue!();
    if (value !== undefined) return value;
    awaitStandaloneTags(this.canvas, node);
    awaitOwner(this.control(node, id) ?? this.canvas, node);
    throw this.missing(id, ':is(input, select, textarea, output)[id]', 'form control');
  }

  element(node: SceneNode, id: string): Element {
    const { element, users, failure } = this.link(node, id);
    users.add(node);
    if (failure) throw failure;
    for (const controller of this.controllers) {
      const found = controller.elementFor?.(node, id, !!element);
      if (found) return found;
    }
    if (element) return element;
    awaitStandaloneTags(this.canvas, this);
    throw this.missing(id, '[id]', 'element');
  }

  lacks(isComing: boolean): void {
    nodeOf(this.canvas)!.scene!.retryLater(this, isComing);
  }

  retry(): void {
    for (const link of this.links.values()) if (!link.element) this.findAgain(link, true);
  }

  forget(node: SceneNode): void {
    for (const controller of this.controllers) controller.nodeRemoved?.(node);
    this.linksOf.get(node)?.forEach(({ id, readers, users }) => {
      readers.delete(node);
      users.delete(node);
      if (!readers.size && !users.size) this.links.delete(id);
    });
    if (this.linksOf.delete(node) && !this.links.size) this.unwatch();
  }

  /** Drops the links to ids that nothing has. A node that still wants one asks for it again. */
  private prune(): void {
    for (const link of [...this.links.values()]) {
      if (link.element) continue;
      this.links.delete(link.id);
      for (const node of [...link.readers, ...link.users]) this.linksOf.get(node)!.delete(link);
      this.alert(link);
    }
    this.pruneAt = Infinity;
  }

  /** Follows the roots that the canvas is in now. */
  watch(): void {
    this.unwatch();
    if (!this.links.size) return;
    // Nothing would tell the watcher of a detached canvas to let go.
    if (this.canvas.isConnected)
      this.watchers = rootsOf(this.canvas).map((root) => RootWatcher.of(root));
    for (const watcher of this.watchers) watcher.add(this);
    for (const link of this.links.values()) this.findAgain(link);
  }

  unwatch(): void {
    for (const watcher of this.watchers.splice(0)) watcher.remove(this);
  }

  sync(): void {
    // The links that were still wanted are back by the frame after a pruning.
    this.pruneAt = Math.min(this.pruneAt, 2 * this.links.size + 16);
    if (this.links.size > this.pruneAt) this.prune();
    for (let i = 0; i < this.watchers.length; i++) this.watchers[i].flush();
    this.onInput();
  }

  onInput(): void {
    this.links.forEach(this.checkControl);
  }

  private readonly checkControl = (link: Link): void => {
    if (!link.element || !('value' in link.element) || isNamedValue(link.element)) return;
    this.check(link);
    if (this.isVisible) this.pollTimer ??= setTimeout(this.poll, POLL_MILLISECONDS);
  };

  /** A value that a script sets fires no event, so each frame looks for itself, and so does a timer. */
  private readonly poll = (): void => {
    this.pollTimer = undefined;
    this.onInput();
  };

  onMutation({ names, movedCanvas, edited }: PageEdits): void {
    for (const link of this.links.values()) {
      if (movedCanvas || names.has(link.id)) this.findAgain(link);
      else if (link.element && edited.has(link.element)) this.check(link);
    }
  }

  private find(id: string): Pick<Link, 'element' | 'readValue' | 'failure'> {
    const rules = () => NAMESAKES.need(this);
    try {
      const element = search(this.canvas, id, rules);
      return { element, readValue: element && readerOf(element, id, rules), failure: undefined };
    } catch (thrown) {
      return { element: undefined, failure: thrown as Error };
    }
  }

  private findAgain(link: Link, alerts = false): void {
    const { element } = link;
    Object.assign(link, this.find(link.id));
    this.check(link, alerts || link.element !== element);
  }

  private check(link: Link, isAnother = false): void {
    if (link.state !== (link.state = stateOf(link)) || isAnother) this.alert(link);
  }

  private alert(link: Link): void {
    for (const node of link.readers) node.rereadCalls();
    for (const node of link.users) node.notify('page');
  }
}
