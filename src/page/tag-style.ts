const holders = new WeakMap<Element, HTMLElement>();

/** A place in a canvas's shadow root where elements have a style, and are never laid out. */
export function hiddenHolder(canvas: Element): HTMLElement {
  let holder = holders.get(canvas);
  if (!holder) {
    holders.set(canvas, (holder = document.createElement('div')));
    holder.style.display = 'none';
    holder.append(document.createElement('slot'));
  }
  if (!holder.parentNode) canvas.shadowRoot?.append(holder);
  return holder;
}

/**
 * The computed style of a tag. A canvas's children have none until they are slotted, which is put off
 * until now because it makes each edit of the tree dearer.
 */
export function tagStyle(canvas: Element, element: Element): CSSStyleDeclaration {
  hiddenHolder(canvas);
  return getComputedStyle(element);
}
