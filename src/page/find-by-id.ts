import { Service } from '../extensions/registry.js';
import { cached, isInput, type Root, RootIndex } from './root-index.js';

/** The document or shadow root of an element, then those around it. */
export function rootsOf(element: Element): Root[] {
  const root = element.getRootNode() as Root;
  const host = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && (root as ShadowRoot).host;
  return host ? [root, ...rootsOf(host)] : [root];
}

/** The closest ancestor of a canvas that holds any of these elements. */
export function nearest(canvas: Element, candidates: Element[]): ParentNode {
  let scope: ParentNode = canvas;
  while (!candidates.some((candidate) => scope.contains(candidate))) scope = scope.parentNode!;
  return scope;
}

/** For each ancestor of these elements, the ones that it holds. */
function byAncestor(elements: Element[]): Map<Node, Element[]> {
  const held = new Map<Node, Element[]>();
  for (const element of elements)
    for (let at: Node | null = element; at; at = at.parentNode)
      cached(held, at, () => []).push(element);
  return held;
}

/** The words after `(` or `#`, and all the names in a text that has brackets, as an expression has. */
const MENTIONS = [/(?<=[(#]\s*)[^\s()#,;]+/g, /\w+/g];

/** For each word that may be an id in an attribute, the canvases in which it stands. */
function byWord(canvases: Element[]): Map<string, Set<Element>> {
  const users = new Map<string, Set<Element>>();
  for (const canvas of canvases)
    for (const element of [canvas, ...canvas.querySelectorAll('*')])
      for (const { name, value } of element.attributes)
        for (const pattern of name === 'id' ? [] : MENTIONS.slice(0, value.includes('(') ? 2 : 1))
          for (const word of value.match(pattern) ?? [])
            cached(users, word, () => new Set()).add(canvas);
  return users;
}

const placesOf = (elements: Iterable<Element>) =>
  new Map(Array.from(elements, (element, place) => [element, place]));

/**
 * Which of several elements with one id is meant for this canvas: the one under the closest common
 * ancestor or, where equal numbers of both stand there, the one in the same place in order.
 */
function choose(index: RootIndex, canvas: Element, candidates: Element[], id: string): Element {
  const held = index.remember(candidates, 'by ancestor', () => byAncestor(candidates));
  let scope: ParentNode = canvas;
  while (!held.has(scope)) scope = scope.parentNode!;
  const near = held.get(scope)!;
  if (near.length === 1 || scope === canvas) return near[0];

  const tag = canvas.localName;
  const all = index.remember(scope, tag, () => [...scope.querySelectorAll(tag)]);
  let places = index.remember(all, 'places', () => placesOf(all));
  if (all.length > 1 && all.length !== near.length) {
    // Other demos may stand between the copies, so only the canvases that name the id count.
    const users = index.remember(all, 'by word', () => byWord(all)).get(id);
    places = users?.has(canvas)
      ? index.remember(users, 'places', () => placesOf(users))
      : placesOf([...(users ?? []), canvas].sort((a, b) => places.get(a)! - places.get(b)!));
  }
  return near[Math.floor(((places.get(canvas) ?? 0) * near.length) / places.size)];
}

/** The element that an id means as seen from a canvas. A group of radio buttons goes by its name. */
export const findById = (canvas: Element, id: string): Element | undefined =>
  search(canvas, id, () => namesakes);

/** As `findById`. It calls `rules` only if several elements have the name. */
export function search(canvas: Element, id: string, rules: () => Namesakes): Element | undefined {
  for (const by of id ? (['id', 'name'] as const) : []) {
    let from = canvas;
    for (const root of rootsOf(canvas)) {
      const index = RootIndex.of(root);
      const candidates = index.find(id, by);
      if (candidates)
        return candidates[1] ? rules().choose(index, from, candidates, id) : candidates[0];
      from = (root as ShadowRoot).host;
    }
  }
  return undefined;
}

/** The ids of the elements that match a selector, as seen from a canvas. */
export function idsAround(canvas: Element, selector: string): string[] {
  const roots = rootsOf(canvas);
  const idsIn = (root: Root) => Array.from(root.querySelectorAll(selector), ({ id }) => id);
  return RootIndex.of(roots[0]).remember(roots[0], `ids of ${selector}`, () => [
    ...new Set(roots.flatMap(idsIn)),
  ]);
}

/** Reads the value of the chosen one in a group of radio buttons, which have one name and one form. */
function groupReader(button: HTMLInputElement): () => string {
  const index = RootIndex.of(button.getRootNode() as Root);
  const named = index.find(button.name, 'name') as HTMLInputElement[];
  const groups = index.remember(named, 'by form', () => {
    const byForm = new Map<unknown, { buttons: HTMLInputElement[]; chosen?: HTMLInputElement }>();
    for (const each of named) cached(byForm, each.form, () => ({ buttons: [] })).buttons.push(each);
    return byForm;
  });
  const group = groups.get(button.form)!;
  return () => {
    if (!group.chosen?.checked) group.chosen = group.buttons.find(({ checked }) => checked);
    return group.chosen?.value ?? '';
  };
}

/** Reads a control's value as text: 1 or 0 for a checkbox, and the chosen one's for radio buttons found by name. */
export const controlReader = (element: Element, id: string): (() => string | undefined) =>
  readerOf(element, id, () => namesakes);

/** As `controlReader`. It calls `rules` only for radio buttons. */
export function readerOf(
  element: Element,
  id: string,
  rules: () => Namesakes,
): () => string | undefined {
  if (element.id !== id && isInput(element, 'radio')) return rules().groupReader(element);
  const control: Element = element;
  if (isInput(control, 'checkbox') || isInput(control, 'radio'))
    return () => (control.checked ? '1' : '0');
  // A custom element has its value only once it is defined.
  return () => ('value' in element ? String(element.value) : undefined);
}

/** The rules for elements that share an id or a name, which few pages have. */
export const namesakes = { choose, groupReader };
type Namesakes = typeof namesakes;
export const NAMESAKES = new Service<Namesakes>('namesakes', 'radio buttons and repeated ids need');
