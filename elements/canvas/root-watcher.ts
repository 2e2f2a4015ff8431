export interface RootListener {
  /** Some control may have a new value. */
  onInput(): void;
  /** Elements with ids may have come or gone, if `target` is missing; otherwise it has been edited. */
  onMutation(target?: Node): void;
}

const EVENTS = ['input', 'change', 'reset'];

const mayHoldIds = (node: Node): boolean =>
  node instanceof Element &&
  (node.matches('[id],input,shader-canvas') || !!node.querySelector('[id],input,shader-canvas'));

/** One observer and one set of listeners for a document or shadow root, however many canvases read it. */
export class RootWatcher {
  private static readonly all = new WeakMap<Node, RootWatcher>();
  private readonly listeners = new Set<RootListener>();
  private readonly observer = new MutationObserver((records) => this.report(records));

  static of(root: Node): RootWatcher {
    if (!this.all.has(root)) this.all.set(root, new RootWatcher(root));
    return this.all.get(root)!;
  }

  private constructor(private readonly root: Node) {}

  add(listener: RootListener): void {
    if (!this.listeners.size) {
      this.observer.observe(this.root, {
        subtree: true,
        childList: true,
        characterData: true,
        attributeFilter: ['id', 'src'],
      });
      for (const type of EVENTS) this.root.addEventListener(type, this, true);
    }
    this.listeners.add(listener);
  }

  remove(listener: RootListener): void {
    if (!this.listeners.delete(listener) || this.listeners.size) return;
    this.observer.disconnect();
    for (const type of EVENTS) this.root.removeEventListener(type, this, true);
  }

  handleEvent({ type }: Event): void {
    const tell = () => this.listeners.forEach((listener) => listener.onInput());
    // A form announces its reset before it happens.
    if (type === 'reset') setTimeout(tell);
    else tell();
  }

  /** Reports now what would otherwise wait for a microtask. */
  flush(): void {
    const records = this.observer.takeRecords();
    if (records.length) this.report(records);
  }

  private report(records: MutationRecord[]): void {
    const moved = records.some(
      ({ attributeName, addedNodes, removedNodes }) =>
        attributeName === 'id' || [...addedNodes, ...removedNodes].some(mayHoldIds),
    );
    const targets = moved ? [undefined] : new Set(records.map(({ target }) => target));
    for (const listener of this.listeners)
      for (const target of targets) listener.onMutation(target);
  }
}
