export interface Watcher {
  onVisibility(visible: boolean): void;
  /** Its size in the screen's pixels may have changed. */
  onResize(): void;
  onPrint(): void;
}

/** How often concealed elements are looked at, and how long a scale must rest before it counts. */
const PAUSE_MILLISECONDS = 100;
const SEEN = { opacityProperty: true, visibilityProperty: true };

const watchers = new Map<Element, Watcher>();
/** The elements on the screen, and whether each shows or is concealed by `visibility` or `opacity`. */
const onScreen = new Map<Element, boolean>();
let observers: ReturnType<typeof start> | undefined;
let poll: ReturnType<typeof setTimeout> | undefined;
let rest: typeof poll;

/** No event tells of every change of style, and a blank is the worst outcome, so the concealed are polled. */
function look(): void {
  clearTimeout(poll);
  poll = undefined;
  for (const [element, showed] of onScreen) {
    const shows = element.checkVisibility(SEEN);
    onScreen.set(element, shows);
    if (shows !== showed) watchers.get(element)!.onVisibility(shows);
    if (!shows) poll ??= setTimeout(look, PAUSE_MILLISECONDS);
  }
}

function onRestyle(): void {
  look();
  clearTimeout(rest);
  rest = setTimeout(() => {
    for (const [element, shows] of onScreen) if (shows) watchers.get(element)!.onResize();
  }, PAUSE_MILLISECONDS);
}

/** The observers and listeners that all elements share. */
function start() {
  const listeners = new AbortController();
  const options = { signal: listeners.signal, capture: true };
  const restyles = new MutationObserver(onRestyle);
  const resizes = new ResizeObserver((entries) => {
    for (const { target } of entries) watchers.get(target)?.onResize();
  });
  const intersections = new IntersectionObserver(
    (entries) => {
      for (const { target, intersectionRatio } of entries) {
        if (!intersectionRatio) {
          onScreen.delete(target);
          watchers.get(target)?.onVisibility(false);
        } else if (watchers.has(target) && !onScreen.has(target)) {
          onScreen.set(target, false);
          // Most often it is an attribute of something around it that reveals or scales it.
          for (let at: Node | null = target; at; at = at.parentNode ?? (at as ShadowRoot).host)
            restyles.observe(at, { attributes: true });
        }
      }
      look();
    },
    // At 0, the next slide of a row would count as seen, for touching the edge.
    { threshold: 1e-6 },
  );
  for (const type of ['resize', 'transitionend', 'animationend'])
    addEventListener(type, onRestyle, options);

  // Chromium changes the query once the page is laid out for paper. Others have only the event.
  const print = () => watchers.forEach((watcher) => watcher.onPrint());
  addEventListener('beforeprint', print, options);
  matchMedia('print').addEventListener(
    'change',
    ({ matches }) => (matches ? print() : onRestyle()),
    options,
  );

  // A query for the present pixel ratio stops matching when the page is zoomed or changes screen.
  (function watchPixelRatio() {
    for (const watcher of watchers.values()) watcher.onResize();
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', watchPixelRatio, { ...options, once: true });
  })();
  return { listeners, restyles, resizes, intersections };
}

/** Reports whether an element can be seen, when its size may have changed, and when it is to be printed. */
export function watch(element: Element, watcher: Watcher): void {
  observers ??= start();
  watchers.set(element, watcher);
  observers.intersections.observe(element);
  observers.resizes.observe(element);
}

export function unwatch(element: Element): void {
  if (!watchers.delete(element)) return;
  onScreen.delete(element);
  observers!.intersections.unobserve(element);
  observers!.resizes.unobserve(element);
  if (watchers.size) return;
  observers!.restyles.disconnect();
  observers!.listeners.abort();
  observers = undefined;
}
