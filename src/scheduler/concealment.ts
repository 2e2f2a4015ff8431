/** The element around this one as the page is drawn, through slots and shadow roots. */
export const flatParent = (element: Element): Element | null =>
  element.assignedSlot ??
  element.parentElement ??
  (element.parentNode as ShadowRoot | null)?.host ??
  null;

/**
 * Whether `visibility` or `opacity` hides an element, as `checkVisibility()` would say in newer
 * browsers. `known` lets elements with the same ancestors share the work.
 */
export const isConcealed = (element: Element, known: Map<Element, boolean>): boolean =>
  getComputedStyle(element).visibility !== 'visible' || isTransparent(element, known);

function isTransparent(element: Element | null, known: Map<Element, boolean>): boolean {
  if (!element) return false;
  if (!known.has(element)) {
    const { opacity, display } = getComputedStyle(element);
    const hides = opacity === '0' && display !== 'contents';
    known.set(element, hides || isTransparent(flatParent(element), known));
  }
  return known.get(element)!;
}
