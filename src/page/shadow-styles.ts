/** Marks a literal as CSS, for the formatter and the build. */
export const css = String.raw;

/** The sheets that all elements of a kind share, by their text. */
const shared = new WeakMap<Document, Map<string, CSSStyleSheet | undefined>>();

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
export function styledRoot(host: Element, text: string): ShadowRoot {
  const { ownerDocument } = host;
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  const sheets =
    shared.get(ownerDocument) ?? shared.set(ownerDocument, new Map()).get(ownerDocument)!;
  if (!sheets.has(text)) sheets.set(text, sheetFor(root, text));
  root.adoptedStyleSheets = [
    sheets.get(text),
    ...[...(added.get(root)?.values() ?? [])].map(
      (entry) => (entry.sheet = sheetFor(root, entry.text)),
    ),
  ].filter((sheet) => !!sheet);
  return root;
}
