export type Root = Document | ShadowRoot | Element;

const NAMED = '[id],input[type=radio][name]';
/** After this many searches for one name each, one pass finds all the names. */
const MOST_SEARCHES = 16;

/** The edits that can change what a name means. */
export const NAME_EDITS: MutationObserverInit = {
  subtree: true,
  childList: true,
  attributeOldValue: true,
  attributeFilter: ['id', 'name', 'type', 'form'],
};

/** By tag name, since an element from another document is no instance of this window's classes. */
export const isInput = (element: Element, type: string): element is HTMLInputElement =>
  element.localName === 'input' && (element as HTMLInputElement).type === type;

/** The value that a map has for a key, which is made if it has none. */
export function cached<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  if (!map.has(key)) map.set(key, make());
  return map.get(key)!;
}

/** The ids and names that edits have touched, and whether a canvas has come or gone. */
export function touchedNames(records: MutationRecord[]): {
  names: Set<string>;
  movedCanvas: boolean;
} {
  const names = new Set<string>();
  let movedCanvas = false;
  const note = (element: Element) => {
    const id = element.getAttribute('id');
    if (id) names.add(id);
    if (element.localName === 'input') names.add((element as HTMLInputElement).name);
    movedCanvas ||= element.localName === 'shader-canvas';
  };
  for (const { attributeName, oldValue, target, addedNodes, removedNodes } of records) {
    if (attributeName === 'id' || (attributeName && (target as Element).localName === 'input')) {
      note(target as Element);
      if (oldValue) names.add(oldValue);
    }
    for (const node of [...addedNodes, ...removedNodes]) {
      if (node.nodeType !== Node.ELEMENT_NODE) continue;
      note(node as Element);
      (node as Element).querySelectorAll('[id],input,shader-canvas').forEach(note);
    }
  }
  return { names, movedCanvas };
}

/**
 * The elements of a document or shadow root by name, and what has been worked out from them. Many
 * lookups in a row share it, so that each does not search the page. It lasts until a name is touched
 * or the task ends.
 */
export class RootIndex {
  private static readonly all = new Map<Root, RootIndex>();
  private readonly searched = new Set<string>();
  private readonly results = new Map<object, Map<string, unknown>>();
  private readonly observer = new MutationObserver((records) => this.dropIfStale(records));
  private readonly timer = setTimeout(() => this.drop());

  static of(root: Root): RootIndex {
    const index = this.all.get(root);
    index?.dropIfStale(index.observer.takeRecords());
    return cached(this.all, root, () => new RootIndex(root));
  }

  private constructor(private readonly root: Root) {
    this.observer.observe(root, NAME_EDITS);
  }

  private dropIfStale(records: MutationRecord[]): void {
    const { names, movedCanvas } = touchedNames(records);
    if (names.size || movedCanvas) this.drop();
  }

  private drop(): void {
    clearTimeout(this.timer);
    this.observer.disconnect();
    RootIndex.all.delete(this.root);
  }

  /** The elements with this id, or the radio buttons with this name, in the order of the page. */
  find(name: string, by: 'id' | 'name'): Element[] | undefined {
    const escaped = CSS.escape(name);
    const selector = by === 'id' ? `#${escaped}` : `input[type=radio][name="${escaped}"]`;
    const { searched } = this;
    if (searched.size <= MOST_SEARCHES && searched.add(selector).size <= MOST_SEARCHES) {
      const found = this.remember(this, selector, () => [...this.root.querySelectorAll(selector)]);
      return found.length ? found : undefined;
    }
    return this.remember(this, NAMED, () => this.listAll())[by].get(name);
  }

  private listAll() {
    const lists = { id: new Map<string, Element[]>(), name: new Map<string, Element[]>() };
    for (const element of this.root.querySelectorAll(NAMED)) {
      cached(lists.id, element.getAttribute('id') ?? '', () => []).push(element);
      if (isInput(element, 'radio')) cached(lists.name, element.name, () => []).push(element);
    }
    return lists;
  }

  /** Works out one fact about a subject, once for as long as the index lasts. */
  remember<T>(subject: object, fact: string, make: () => T): T {
    const facts = cached(this.results, subject, () => new Map<string, unknown>());
    return cached(facts, fact, make) as T;
  }
}
