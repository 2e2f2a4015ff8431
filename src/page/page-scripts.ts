import { announceChange } from '../extensions/changes.js';
import type { Dependent } from '../extensions/extension-point.js';
import { registry } from '../extensions/registry.js';
import { WAITING } from '../scene/waiting.js';

/** Whether the page's deferred scripts have yet to run. Extensions are announced again once they have. */
export function scriptsPending(): boolean {
  if ((globalThis.document?.readyState ?? 'complete') === 'complete') return false;
  const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (timing?.domContentLoadedEventStart) return false;
  for (const type of ['DOMContentLoaded', 'load'])
    addEventListener(type, announceChange, { once: true });
  return true;
}

/** Throws `WAITING` for an element that is ours unless the page's own scripts go on to define it. */
export function awaitOwner({ localName }: Element, dependent: Dependent): void {
  if (!registry.tags.has(localName) || customElements.get(localName) || !scriptsPending()) return;
  dependent.lacks(true);
  throw WAITING;
}
