import { NAME_EDITS, touchedNames } from './root-index.js';

/** What some edits to the page have changed. */
export interface PageEdits {
  /** The ids and names that may mean other elements now. */
  names: Set<string>;
  /** Canvases pair up with controls in order, so one that comes or goes can change what any name means. */
  movedCanvas: boolean;
  /** The nodes that were edited, and all that hold them. */
  edited: Set<Node>;
}

/** Hears of the controls and the edits in a document or shadow root. */
export interface RootListener {
  /** Some control may have a new value. */
  onInput(): void;
  onMutation(edits: PageEdits): void;
}

const EVENTS = ['input', 'change', 'reset'];

/** One observer and one set of listeners for a document or shadow root, however many canvases read it. */
export class RootWatcher {
  private static readonly all = new WeakMap<Node, RootWatcher>();
  private readonly listeners = new Set<RootListener>();
  private readonly observer = new MutationObserver((records) => this.report(records));
  private hasInput = false;

  static of(root: Node): RootWatcher {
    if (!this.all.has(root)) this.all.set(root, new RootWatcher(root));
    return this.all.get(root)!;
  }

  private constructor(private readonly root: Node) {}

  add(listener: RootListener): void {
    if (!this.listeners.size) {
      this.observer.observe(this.root, {
        ...NAME_EDITS,
        characterData: true,
        attributeFilter: [...NAME_EDITS.attributeFilter!, 'src'],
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
    // A form announces its reset before it happens.
    if (type === 'reset') setTimeout(this.tellOfInput);
    else if (!this.hasInput) {
      // A script may fire an event on each of many controls, and one look serves them all.
      this.hasInput = true;
      queueMicrotask(this.tellOfInput);
    }
  }

  private readonly tellOfInput = (): void => {
    this.hasInput = false;
    for (const listener of this.listeners) listener.onInput();
  };

  /** Reports now what would otherwise wait for a microtask. */
  flush(): void {
    const records = this.observer.takeRecords();
    if (records.length) this.report(records);
  }

  private report(records: MutationRecord[]): void {
    const edited = new Set<Node>();
    for (const { target } of records)
      for (let at: Node | null = target; at && !edited.has(at); at = at.parentNode) edited.add(at);
    const edits = { ...touchedNames(records), edited };
    for (const listener of this.listeners) listener.onMutation(edits);
  }
}
