import { Mistake, quote, warning } from '../../src/diagnostics/mistake.js';
import { closest, suggest } from '../../src/diagnostics/suggest.js';
import { SceneNode } from '../../src/graph/scene-node.js';
import { defineTag } from '../define-tag.js';
import { markupAttributes, registeredTags } from '../scene-element.js';

/** HTML's own, and those that pages and frameworks add for themselves. */
export const isForeignAttribute = (name: string): boolean =>
  /^(data-|aria-|on|ng-|x-|v-|hx-)|^(class|role|is|tabindex|itemprop|key|ref)$|[^a-z-]/.test(
    name,
  ) || name in HTMLElement.prototype;

export function unknownAttribute({
  tag,
  element,
}: Pick<SceneNode, 'tag' | 'element'>): Mistake | undefined {
  if (tag.anyAttributes) return undefined;
  const known = markupAttributes(tag);
  let found: Mistake | undefined;
  for (const name of element.getAttributeNames()) {
    if (known.has(name) || isForeignAttribute(name)) continue;
    const message = `it has no attribute ${quote(name)}.${suggest(name, known.keys())}`;
    if (closest(name, known.keys())) return new Mistake('unknown-attribute', message);
    found ??= warning('unknown-attribute', message);
  }
  return found;
}

const strayTag = defineTag({
  name: 'stray-tag',
  summary: 'Stands for an element that looks like a mistake.',
  kind: 'part',
  attributes: {},
});
const strays = new WeakMap<Element, SceneNode>();

/** A node that carries the mistake, for an element that seems meant as one of our tags. */
export function strayNode(element: Element): SceneNode | undefined {
  const name = element.localName;
  if (customElements.get(name) || !(name.includes('-') || element instanceof HTMLUnknownElement))
    return undefined;
  const likely = closest(name, registeredTags.keys());
  // With children, it is more likely some framework's wrapper.
  if (!likely && element.firstElementChild) return undefined;
  if (!strays.has(element)) {
    const node = new SceneNode(strayTag, element);
    node.setMistake(
      'tag',
      likely
        ? new Mistake('unknown-tag', `there is no such tag. Did you mean <${likely}>?`)
        : warning('unknown-tag', 'there is no such tag in this script, so it draws nothing.'),
    );
    strays.set(element, node);
  }
  return strays.get(element);
}

/** `i<n` makes an element with a strange name or strange attributes, and `a&&reg` makes `a&®`. */
export function mangledGlsl(element: Element): Mistake | undefined {
  if (!element.firstElementChild && !element.textContent.includes('&')) return undefined;
  const stray = [...element.children].find(
    (child) =>
      child instanceof HTMLUnknownElement ||
      child.getAttributeNames().some((name) => /[^\w:.@-]/.test(name)),
  );
  const entity = [...element.childNodes]
    .map((child) => child instanceof Text && /&[\xa1-\xff<>]/.exec(child.data)?.[0])
    .find(Boolean);
  if (!stray && !entity) return undefined;
  const found = stray
    ? `${quote(`<${stray.localName}`)} as a tag`
    : `an "&" and a word as the character ${quote((entity as string)[1])}`;
  return new Mistake(
    'glsl-mangled',
    `HTML seems to have changed the source: it read ${found}. Wrap the GLSL in <script type="glsl">…</script>.`,
  );
}
