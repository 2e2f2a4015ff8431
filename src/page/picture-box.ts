/** A press that moves fewer CSS pixels than this is a click, and no drag. */
export const CLICK_SLOP = 4;

/** The element that a canvas's picture fills, without its border and padding. */
export const pictureBoxOf = (canvas: Element): HTMLElement =>
  canvas.shadowRoot!.querySelector('.box')!;

/**
 * Whether an event began on the picture or its padding: not on the error overlay, which scrolls and
 * selects as text does, and not on a tag, as one that a script fires may.
 */
export function isOnPicture(event: Event, canvas: Element): boolean {
  const [origin] = event.composedPath();
  return origin === canvas || pictureBoxOf(canvas).parentNode!.contains(origin as Node);
}

/** The element that this one is laid out in, through slots and shadow roots. */
export const parentOf = (element: Element): Element | undefined =>
  element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
