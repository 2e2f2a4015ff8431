export interface Watcher {
  onVisibility(visible: boolean): void;
  onResize(): void;
}

const watchers = new Map<Element, Watcher>();
let intersections: IntersectionObserver | undefined;
let resizes: ResizeObserver | undefined;
let ratioQuery: MediaQueryList | undefined;

/** A query for the present pixel ratio stops matching when the page is zoomed or changes screen. */
function watchPixelRatio(): void {
  if (ratioQuery) ratioQuery.onchange = null;
  ratioQuery = watchers.size ? matchMedia(`(resolution: ${devicePixelRatio}dppx)`) : undefined;
  if (!ratioQuery) return;
  ratioQuery.onchange = () => {
    watchPixelRatio();
    for (const watcher of watchers.values()) watcher.onResize();
  };
}

/** Reports whether an element is in sight and when its size in device pixels may have changed. */
export function watch(element: Element, watcher: Watcher): void {
  intersections ??= new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries)
      watchers.get(target)?.onVisibility(isIntersecting);
  });
  resizes ??= new ResizeObserver((entries) => {
    for (const { target } of entries) watchers.get(target)?.onResize();
  });
  watchers.set(element, watcher);
  intersections.observe(element);
  resizes.observe(element);
  if (!ratioQuery) watchPixelRatio();
}

export function unwatch(element: Element): void {
  watchers.delete(element);
  intersections?.unobserve(element);
  resizes?.unobserve(element);
  if (!watchers.size) watchPixelRatio();
}
