import type { CSSResultOrNative, ReactiveElement } from '@lit/reactive-element';

/** A style sheet belongs to one document, so the text is kept for a move to another. */
const added = new WeakMap<ShadowRoot, Map<string, { text: string; sheet?: CSSStyleSheet }>>();

/** None in a document that has no window, and so shows nothing. */
function sheetFor({ ownerDocument }: Node, text: string): CSSStyleSheet | undefined {
  const { defaultView } = ownerDocument!;
  const sheet = defaultView ? new defaultView.CSSStyleSheet() : undefined;
  sheet?.replaceSync(text);
  return sheet;
}

/** Adds rules to a shadow root, in place of the last ones of this name. Without `text` it removes them. */
export function setStyles(root: ShadowRoot, name: string, text = ''): void {
  const entries = added.get(root) ?? added.set(root, new Map()).get(root)!;
  const previous = entries.get(name);
  if (text === (previous?.text ?? '')) return;
  // A new sheet each time: WebKit shares styles between elements, and misses an edit to one.
  const sheet = sheetFor(root, text);
  entries.set(name, { text, sheet });
  const others = root.adoptedStyleSheets.filter((other) => other !== previous?.sheet);
  root.adoptedStyleSheets = sheet ? [...others, sheet] : others;
}

/** Gives an element its shadow root, with sheets for the document that it is in now. */
export function styledRoot(host: ReactiveElement): ShadowRoot {
  const { shadowRootOptions, elementStyles } = host.constructor as typeof ReactiveElement;
  const root = host.shadowRoot ?? host.attachShadow(shadowRootOptions);
  const sheetOf = (style: CSSResultOrNative) =>
    'cssText' in style &&
    (host.ownerDocument === document ? style.styleSheet : sheetFor(root, style.cssText));
  root.adoptedStyleSheets = [
    ...elementStyles.map(sheetOf),
    ...[...(added.get(root)?.values() ?? [])].map(
      (entry) => (entry.sheet = sheetFor(root, entry.text)),
    ),
  ].filter((sheet) => !!sheet);
  return root;
}
