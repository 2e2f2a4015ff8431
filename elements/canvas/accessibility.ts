/** Gives a canvas its role and its text. The page's own ARIA attributes override them. */
export function describe(
  internals: ElementInternals,
  box: Element,
  role: string,
  text: string,
): void {
  const label = text || null;
  if ('role' in ElementInternals.prototype)
    Object.assign(internals, { role, ariaLabel: label, ariaDescription: label });
  else {
    // Before Firefox 119 only attributes count, and those of the canvas itself are the page's.
    box.setAttribute('role', 'img');
    box.setAttribute('aria-label', text);
  }
}
