import { Mistake, quote, warning } from '../diagnostics/mistake.js';
import { closest, suggest } from '../diagnostics/suggest.js';
import { registry } from '../extensions/registry.js';
import { defineTag } from '../scene/define-tag.js';
import { SceneNode } from '../scene/scene-node.js';
import { FROM_SECOND_SCRIPT, markupAttributes } from './element-nodes.js';

/** HTML's own, and those that pages and frameworks add for themselves. */
export const isForeignAttribute = (name: string): boolean =>
  /^(data-|aria-|on|ng-|x-|v-|hx-)|^(class|role|is|tabindex|itemprop|key|ref)$|[^a-z-]/.test(
    name,
  ) || name in HTMLElement.prototype;

/** The names of the attributes that an element has and its tag lacks. */
export function unknownAttributes({ tag, element }: Pick<SceneNode, 'tag' | 'element'>): string[] {
  const known = markupAttributes(tag);
  return tag.anyAttributes
    ? []
    : element.getAttributeNames().filter((name) => !known.has(name) && !isForeignAttribute(name));
}

/** The mistake for an attribute that an element has and its tag lacks, if there is one. */
export function unknownAttribute(node: Pick<SceneNode, 'tag' | 'element'>): Mistake | undefined {
  const known = markupAttributes(node.tag);
  let found: Mistake | undefined;
  for (const name of unknownAttributes(node)) {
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

/** Whether an element with no node seems meant as one of our tags. */
export function looksStray(element: Element): boolean {
  const name = element.localName;
  const defined = customElements.get(name);
  return defined
    ? FROM_SECOND_SCRIPT in defined
    : name.includes('-') || element instanceof HTMLUnknownElement;
}

/** What is wrong with an element that seems meant as one of our tags, and is not. */
export function strayMistake(element: Element): Mistake | undefined {
  const name = element.localName;
  const defined = customElements.get(name);
  if (defined && FROM_SECOND_SCRIPT in defined) {
    return new Mistake(
      'unknown-tag',
      'the first of two shader-elements scripts in this page lacks the tag, and the second cannot add to it. Load only shader-elements.min.js.',
    );
  }
  if (!looksStray(element)) return undefined;
  const likely = closest(name, [...registry.tags.names(), ...registry.modules.names()]);
  if (likely) return new Mistake('unknown-tag', `there is no such tag. Did you mean <${likely}>?`);
  // With children, it is more likely some framework's wrapper.
  if (element.firstElementChild) return undefined;
  return warning('unknown-tag', 'there is no such tag in this script, so it draws nothing.');
}

/** A node that carries such an element's mistake. */
export const strayNode = (
  element: Element,
  mistake = strayMistake(element),
): SceneNode | undefined => nodeWith(element, mistake);

/** The same for a mistake that has been worked out already. */
export function nodeWith(element: Element, mistake?: Mistake): SceneNode | undefined {
  if (!mistake) return undefined;
  if (!strays.has(element)) strays.set(element, new SceneNode(strayTag, element));
  strays.get(element)!.setMistake('tag', mistake);
  return strays.get(element);
}

/** An `&` and then what HTML makes of an entity. */
const ENTITY = /&[\xa1-\xff<>]/;

/** False if a shader's tag plainly holds what was written. */
export function mayBeMangled(element: Element): boolean {
  for (const child of element.childNodes)
    if (
      child instanceof Text ? ENTITY.test(child.data) : !/^(script|#comment)$/i.test(child.nodeName)
    )
      return true;
  return false;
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
    .map((child) => child instanceof Text && ENTITY.exec(child.data)?.[0])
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
