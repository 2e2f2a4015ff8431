/** The document or shadow root of an element, then those around it. */
export function rootsOf(element: Element): (Document | ShadowRoot | Element)[] {
  const root = element.getRootNode() as Document | ShadowRoot | Element;
  return root instanceof ShadowRoot ? [root, ...rootsOf(root.host)] : [root];
}

const mentions = (canvas: Element, id: string): boolean =>
  [canvas, ...canvas.querySelectorAll('*')].some((element) =>
    [...element.attributes].some(({ name, value }) => name !== 'id' && value.includes(id)),
  );

/** The closest ancestor of a canvas that holds any of these elements. */
export function nearest(canvas: Element, candidates: Element[]): ParentNode {
  let scope: ParentNode = canvas;
  while (!candidates.some((candidate) => scope.contains(candidate))) scope = scope.parentNode!;
  return scope;
}

/**
 * Which of several elements with one id is meant for this canvas: the one under the closest common
 * ancestor or, where equal numbers of both stand there, the one in the same place in order.
 */
function choose(canvas: Element, candidates: Element[], id: string): Element {
  const scope = nearest(canvas, candidates);
  const near = candidates.filter((candidate) => scope.contains(candidate));
  if (near.length === 1 || scope === canvas) return near[0];
  let canvases = [...scope.querySelectorAll(canvas.localName)];
  if (canvases.length !== near.length)
    canvases = canvases.filter((other) => other === canvas || mentions(other, id));
  return near[Math.floor((canvases.indexOf(canvas) * near.length) / canvases.length)];
}

/** The element that an id means as seen from a canvas. A group of radio buttons goes by its name. */
export function findById(canvas: Element, id: string): Element | undefined {
  const escaped = CSS.escape(id);
  for (const selector of id ? [`#${escaped}`, `input[type=radio][name="${escaped}"]`] : []) {
    let from = canvas;
    for (const root of rootsOf(canvas)) {
      const candidates = [...root.querySelectorAll(selector)];
      if (candidates.length) return choose(from, candidates, id);
      from = (root as ShadowRoot).host;
    }
  }
  return undefined;
}

/** A control's value as text: 1 or 0 for a checkbox, and the chosen one's for radio buttons found by name. */
export function controlValue(element: Element, id: string): string | undefined {
  if (
    element instanceof HTMLInputElement &&
    (element.type === 'checkbox' || element.type === 'radio')
  ) {
    if (element.id === id) return element.checked ? '1' : '0';
    const group = (
      element.form ?? (element.getRootNode() as ParentNode)
    ).querySelector<HTMLInputElement>(`input[name="${CSS.escape(id)}"]:checked`);
    return group?.value ?? '';
  }
  return 'value' in element ? String(element.value) : undefined;
}
