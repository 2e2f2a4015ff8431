import {
  awaitStandaloneTags,
  type CanvasController,
  type CanvasHost,
  type Dependent,
  hostOf,
  registry,
  type SceneNode,
} from '../../../src/index.js';
import { type Callee, fragmentsOf, MODULES, type Origin, Template } from '../templates/index.js';

const EDITS = { subtree: true, childList: true, characterData: true, attributes: true };

/** By the element that holds a template, and by each fragment in that. */
const readers = new WeakMap<Node, PageTemplate>();
let observer: MutationObserver | undefined;

function note(records: MutationRecord[]): void {
  for (const { target } of records)
    (readers.get(target) ?? readers.get(target.getRootNode()))?.retry();
}

/** Tells the templates in one canvas when their text, or the meaning of a tag in them, may have changed. */
export class CanvasTemplates implements CanvasController, Dependent {
  readonly templates = new Map<SceneNode, PageTemplate>();

  constructor(private readonly host: CanvasHost) {}

  beforeRead(): void {
    if (this.templates.size) note(observer!.takeRecords());
  }

  nodeRemoved(node: SceneNode): void {
    this.templates.delete(node);
  }

  lacks(isComing: boolean): void {
    this.host.driver.scene.retryLater(this, isComing);
  }

  retry(): void {
    for (const template of this.templates.values()) template.retry();
  }
}

/** The template of a tag that stands in the page, kept up to date with its edits and with the modules in it. */
export class PageTemplate implements Origin {
  readonly place = 'its template';
  readonly anchor: Element;
  private template?: Template;
  private source?: string;
  private isStale = true;

  constructor(
    private readonly node: SceneNode,
    private readonly onStale: () => void,
  ) {
    this.anchor = node.element;
  }

  get dependent(): CanvasTemplates {
    return hostOf(this.node.scene!).controller('repeats');
  }

  /** It is the same object for as long as it means the same. It may throw `WAITING`. */
  get(itemName: string): Template {
    if (!this.isStale) return this.template!;
    const { anchor, node } = this;
    observer ??= new MutationObserver(note);
    this.dependent.templates.set(node, this);
    for (const each of [anchor, ...fragmentsOf(anchor)]) {
      readers.set(each, this);
      observer.observe(each, each === anchor ? { childList: true } : EDITS);
    }
    const source = anchor.querySelector(':scope > template')?.outerHTML;
    if (source !== this.source || !this.template?.isCurrent()) {
      this.template = new Template(anchor, this, undefined, 0, itemName);
      this.source = source;
      node.setInternals([]);
    }
    this.isStale = false;
    return this.template!;
  }

  find(name: string): Callee | undefined {
    const scene = this.node.scene!;
    awaitStandaloneTags(scene.root.element, this.dependent);
    registry.modules.find(name, this.dependent);
    return MODULES.present?.(scene, name, this.dependent);
  }

  hold(shared: SceneNode): void {
    this.node.setInternals([...this.node.internals, shared]);
  }

  retry(): void {
    this.isStale = true;
    this.onStale();
  }
}
