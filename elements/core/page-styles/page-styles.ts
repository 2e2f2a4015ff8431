import type { CanvasController } from '../../../src/extensions/controller.js';
import { tagStyle } from '../../../src/page/tag-style.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { restyle, type Styles } from '../../../src/scene/style-reads.js';
import type { StyledProperty } from '../../../src/values/styles.js';
import { CssValues, type StyleLookup } from './css-values.js';

/** In milliseconds. The pause between looks doubles while nothing changes. */
const SHORTEST_PAUSE = 8;
const LONGEST_PAUSE = 256;
/** A look takes time for each node, so a large scene is looked at less often. */
const NODES_FOR_ONE_PAUSE = 500;
/** Events after which other CSS rules often apply. */
const EVENTS = ['pointerover', 'pointerout', 'focusin', 'focusout', 'input', 'load'];

/**
 * The styles of a canvas's tags, and the nodes whose values depend on them. No event tells of a change of
 * computed style, so while such a canvas is in sight a timer looks for one, sooner after a likely cause.
 */
export class PageStyles implements Styles, CanvasController {
  private readonly nodes = new Set<SceneNode>();
  private readonly values: CssValues;
  private isVisible = false;
  private watching?: { observer: MutationObserver; listeners: AbortController };
  private timer?: ReturnType<typeof setTimeout>;
  private pause = 0;

  constructor(private readonly canvas: Element) {
    this.values = new CssValues(canvas);
  }

  resolve(node: SceneNode, property: StyledProperty, text: string): string {
    return this.values.compute(property, text, this.lookupFor(node));
  }

  private lookupFor({ element, inlineStyle, parent }: SceneNode): StyleLookup {
    // A node with no element of its own inherits from the node around it.
    if (parent?.element === element) {
      const outer = this.lookupFor(parent);
      return inlineStyle?.length ? this.values.under(inlineStyle, outer) : outer;
    }
    const { canvas } = this;
    // A detached canvas has no style, and takes that of its page.
    const style = tagStyle(
      canvas,
      canvas.isConnected ? element : canvas.ownerDocument.documentElement,
    );
    return (name) => style.getPropertyValue(name);
  }

  follow(node: SceneNode): void {
    this.nodes.add(node);
    this.updateWatch();
  }

  nodeRemoved(node: SceneNode): void {
    if (this.nodes.delete(node)) this.updateWatch();
  }

  visibilityChanged(isVisible: boolean): void {
    this.isVisible = isVisible;
    this.updateWatch();
  }

  beforeMeasure(): void {
    this.check();
  }

  /** Has each value whose styles have changed read anew, and says whether there was any. */
  private check(): boolean {
    // A canvas that is being moved keeps its colours meanwhile.
    if (!this.nodes.size || !this.canvas.isConnected) return false;
    this.watching?.observer.takeRecords();
    let changed = false;
    for (const node of this.nodes) {
      if (node.styleReads?.size) changed = restyle(node) || changed;
      else this.nodeRemoved(node);
    }
    this.values.sweep();
    return changed;
  }

  /** Takes in now the edits that would otherwise wait for a microtask, as from a `frame` listener. */
  beforeRead(): void {
    const records = this.watching?.observer.takeRecords();
    if (records?.length) this.onMutation(records);
  }

  private readonly onMutation = (records: MutationRecord[]): void => {
    // A new class or theme shows in the same frame as it does in the page.
    if (records.some(({ attributeName }) => attributeName)) this.check();
    this.lookSoon();
  };

  private readonly lookSoon = (): void => {
    if (this.pause !== SHORTEST_PAUSE) this.lookAfter(SHORTEST_PAUSE);
  };

  private lookAfter(pause: number): void {
    clearTimeout(this.timer);
    this.pause = pause;
    if (!this.watching) return;
    // A transition goes on changing, so one change is soon followed by another look.
    this.timer = setTimeout(
      () => this.lookAfter(this.check() ? SHORTEST_PAUSE : Math.min(2 * pause, LONGEST_PAUSE)),
      pause * Math.ceil(this.nodes.size / NODES_FOR_ONE_PAUSE),
    );
  }

  private updateWatch(): void {
    const { watching } = this;
    if ((this.isVisible && this.nodes.size > 0) === !!watching) return;
    watching?.observer.disconnect();
    watching?.listeners.abort();
    this.watching = watching ? undefined : this.startWatching();
    this.lookAfter(SHORTEST_PAUSE);
  }

  private startWatching() {
    const { canvas } = this;
    const { ownerDocument } = canvas;
    const observer = new MutationObserver(this.onMutation);
    for (let at: Node | null = canvas.parentNode; at; at = at.parentNode ?? (at as ShadowRoot).host)
      observer.observe(at, { attributes: true });
    const tree = { subtree: true, childList: true };
    // Other attributes of the tags may change by the thousand, and seldom matter to CSS.
    observer.observe(canvas, { ...tree, attributeFilter: ['class', 'style'] });
    if (ownerDocument.head) observer.observe(ownerDocument.head, { ...tree, characterData: true });

    const listeners = new AbortController();
    const options = { signal: listeners.signal, capture: true };
    for (const type of EVENTS) ownerDocument.addEventListener(type, this.lookSoon, options);
    const view = ownerDocument.defaultView;
    view?.addEventListener('resize', this.lookSoon, options);
    view
      ?.matchMedia('(prefers-color-scheme: dark)')
      .addEventListener('change', this.lookSoon, options);
    return { observer, listeners };
  }
}
