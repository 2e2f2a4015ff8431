import { flatParent, isConcealed } from './concealment.js';

export interface Watcher {
  onVisibility(visible: boolean): void;
  /** Its size in the screen's pixels may have changed. Some browsers say what it is. */
  onResize(devicePixels?: ResizeObserverSize): void;
  onPrint(): void;
  /** Its iframe or window is closing, which disconnects no element. */
  onClose(): void;
}

/** How often concealed elements are looked at, and how long a scale must rest before it counts. */
const PAUSE_MILLISECONDS = 100;

const byDocument = new WeakMap<Document, WindowWatch>();

/** The observers and listeners that all elements in one window share. */
class WindowWatch {
  readonly watchers = new Map<Element, Watcher>();
  /** The elements on the screen, and whether each shows or is concealed by `visibility` or `opacity`. */
  private readonly onScreen = new Map<Element, boolean>();
  private readonly listeners: AbortController;
  private readonly restyles: MutationObserver;
  private readonly resizes: ResizeObserver;
  private readonly intersections: IntersectionObserver;
  private poll?: number;
  private rest?: number;

  constructor(
    private readonly document: Document,
    private readonly window: Window & typeof globalThis,
  ) {
    const { watchers, onRestyle } = this;
    this.listeners = new window.AbortController();
    this.restyles = new window.MutationObserver(onRestyle);
    this.resizes = new window.ResizeObserver((entries) => {
      for (const entry of entries)
        watchers.get(entry.target)?.onResize(entry.devicePixelContentBoxSize?.[0]);
    });
    this.intersections = new window.IntersectionObserver(
      (entries) => this.onIntersections(entries),
      // At 0, the next slide of a row would count as seen, for touching the edge.
      { threshold: 1e-6 },
    );
    const options = { signal: this.listeners.signal, capture: true };
    for (const type of ['resize', 'transitionend', 'animationend'])
      window.addEventListener(type, onRestyle, options);

    // The script's own window takes everything with it.
    if (window !== globalThis.window) {
      const close = ({ persisted }: PageTransitionEvent) =>
        persisted || watchers.forEach((watcher) => watcher.onClose());
      window.addEventListener('pagehide', close, options);
    }

    // Chromium changes the query once the page is laid out for paper. Others have only the event.
    const print = () => watchers.forEach((watcher) => watcher.onPrint());
    window.addEventListener('beforeprint', print, options);
    // Firefox has no queries in an iframe that is not displayed.
    window
      .matchMedia('print')
      ?.addEventListener('change', ({ matches }) => (matches ? print() : onRestyle()), options);

    // A query for the present pixel ratio stops matching when the page is zoomed or changes screen.
    (function watchPixelRatio() {
      for (const watcher of watchers.values()) watcher.onResize();
      const query = window.matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`);
      query?.addEventListener('change', watchPixelRatio, { ...options, once: true });
    })();
  }

  private onIntersections(entries: IntersectionObserverEntry[]): void {
    const { watchers, onScreen } = this;
    for (const { target, intersectionRatio } of entries) {
      if (!intersectionRatio) {
        onScreen.delete(target);
        watchers.get(target)?.onVisibility(false);
      } else if (watchers.has(target) && !onScreen.has(target)) {
        onScreen.set(target, false);
        // Most often it is an attribute of something around it that reveals or scales it.
        for (let at: Element | null = target; at; at = flatParent(at))
          this.restyles.observe(at, { attributes: true });
      }
    }
    this.look();
  }

  /** No event tells of every change of style, and a blank is the worst outcome, so the concealed are polled. */
  private readonly look = (): void => {
    this.window.clearTimeout(this.poll);
    this.poll = undefined;
    const known = new Map<Element, boolean>();
    for (const [element, showed] of this.onScreen) {
      const shows = !isConcealed(element, known);
      this.onScreen.set(element, shows);
      if (shows !== showed) this.watchers.get(element)!.onVisibility(shows);
      if (!shows) this.poll ??= this.window.setTimeout(this.look, PAUSE_MILLISECONDS);
    }
  };

  private readonly onRestyle = (): void => {
    this.look();
    this.window.clearTimeout(this.rest);
    this.rest = this.window.setTimeout(() => {
      for (const [element, shows] of this.onScreen)
        if (shows) this.watchers.get(element)!.onResize();
    }, PAUSE_MILLISECONDS);
  };

  add(element: Element, watcher: Watcher): void {
    this.watchers.set(element, watcher);
    this.intersections.observe(element);
    // Safari throws if it is asked for device pixels.
    const isExact = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    this.resizes.observe(element, { box: isExact ? 'device-pixel-content-box' : 'content-box' });
  }

  remove(element: Element): void {
    this.watchers.delete(element);
    this.onScreen.delete(element);
    this.intersections.unobserve(element);
    this.resizes.unobserve(element);
    if (this.watchers.size) return;
    this.restyles.disconnect();
    this.listeners.abort();
    byDocument.delete(this.document);
  }
}

/** An element has changed documents by the time that it hears of leaving one. */
const watchOf = new WeakMap<Element, WindowWatch>();

/** Reports whether an element can be seen, when its size may have changed, and when it is to be printed. */
export function watch(element: Element, watcher: Watcher): void {
  const { ownerDocument } = element;
  unwatch(element);
  if (!ownerDocument.defaultView) return;
  if (!byDocument.has(ownerDocument))
    byDocument.set(ownerDocument, new WindowWatch(ownerDocument, ownerDocument.defaultView));
  watchOf.set(element, byDocument.get(ownerDocument)!);
  watchOf.get(element)!.add(element, watcher);
}

export function unwatch(element: Element): void {
  watchOf.get(element)?.remove(element);
  watchOf.delete(element);
}
