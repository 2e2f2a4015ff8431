import {
  controlReader,
  extensionListeners,
  findById,
  type PageEdits,
  type RootListener,
  rootsOf,
  RootWatcher,
} from '../../../src/index.js';
import { Source } from './dependencies.js';

/** A value that a script sets on a control fires no event, so a timer looks for one. */
const POLL_MILLISECONDS = 250;

/** Changes whenever more of the library arrives, which may give an element a meaning. */
const extensions = new Source();
extensionListeners.add(() => extensions.changed());

/** A form control that something reads. */
export class Control extends Source {
  private text: string | undefined;

  constructor(
    private readonly readText: () => string | undefined,
    onUnread: () => void,
  ) {
    super(onUnread);
    this.text = readText();
  }

  check(): void {
    if (this.text !== (this.text = this.readText())) this.changed();
  }

  get(): string | undefined {
    this.track();
    return this.text;
  }
}

/** The ids and controls of one document or shadow root that values read. It listens only while there are any. */
class RootNames implements RootListener {
  private readonly names = new Map<string, Source>();
  private readonly controls = new Map<Element, Map<string, Control>>();
  private readonly watcher: RootWatcher;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly root: Node) {
    this.watcher = RootWatcher.of(root);
  }

  /** Changes when the id may mean another element. */
  name(id: string): Source {
    const { names, watcher } = this;
    if (!names.has(id)) {
      if (!names.size) watcher.add(this);
      names.set(id, new Source(() => names.delete(id) && !names.size && watcher.remove(this)));
    }
    return names.get(id)!;
  }

  control(element: Element, id: string): Control {
    const byId = this.controls.get(element) ?? new Map<string, Control>();
    this.controls.set(element, byId);
    if (!byId.has(id)) {
      const drop = () => byId.delete(id) && !byId.size && this.controls.delete(element);
      byId.set(id, new Control(controlReader(element, id), drop));
      this.pollSoon();
    }
    return byId.get(id)!;
  }

  private pollSoon(): void {
    if (!this.controls.size || !this.root.isConnected) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.onInput();
      this.pollSoon();
    }, POLL_MILLISECONDS);
  }

  /** Takes in now what would otherwise wait for a microtask or the timer. */
  catchUp(): void {
    if (!this.names.size) return;
    this.watcher.flush();
    this.onInput();
  }

  onInput(): void {
    for (const byId of this.controls.values()) for (const control of byId.values()) control.check();
  }

  onMutation({ names, movedCanvas, edited }: PageEdits): void {
    for (const name of movedCanvas ? [...this.names.keys()] : names)
      this.names.get(name)?.changed();
    // New options change the value of a <select>.
    for (const node of edited) this.controls.get(node as Element)?.forEach((each) => each.check());
  }
}

const byRoot = new WeakMap<Node, RootNames>();

const namesOf = (root: Node): RootNames =>
  byRoot.get(root) ?? byRoot.set(root, new RootNames(root)).get(root)!;

/** The element that an id means as seen from `anchor`. What is being worked out comes to depend on that. */
export function trackElement(anchor: Element, id: string): Element | undefined {
  for (const root of rootsOf(anchor)) namesOf(root).name(id).track();
  // This source lasts for ever, so it must not hold on to what has left the page.
  if (anchor.isConnected && anchor.ownerDocument.defaultView) extensions.track();
  return findById(anchor, id);
}

export const controlOf = (element: Element, id: string): Control =>
  namesOf(element.getRootNode()).control(element, id);

export function catchUpWithPage(anchor: Element): void {
  for (const root of rootsOf(anchor)) byRoot.get(root)?.catchUp();
}
