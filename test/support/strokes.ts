/** Pointer events from script, in CSS pixels from an element's top left. */

export function point(element: Element, type: string, x: number, y: number, init = {}) {
  const { left, top } = element.getBoundingClientRect();
  const buttons = type === 'pointerup' ? 0 : 1;
  const place = { clientX: left + x, clientY: top + y };
  element.dispatchEvent(
    new PointerEvent(type, { bubbles: true, isPrimary: true, buttons, ...place, ...init }),
  );
}

/** Presses at the first place, moves through the rest, and lets go. */
export function drag(element: Element, places: number[][], init = {}) {
  places.forEach(([x, y], i) => point(element, i ? 'pointermove' : 'pointerdown', x, y, init));
  const [x, y] = places.at(-1)!;
  point(element, 'pointerup', x, y, init);
}
