import {
  awaitStandaloneTags,
  type Dependent,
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

/** Notes now the edits to templates that would otherwise wait for a microtask. */
export function catchUpWithTemplates(): void {
  if (observer) note(observer.takeRecords());
}

/** The template of a tag that stands in the page, kept up to date with its edits and with the modules in it. */
export class PageTemplate implements Origin, Dependent {
  readonly place = 'its template';
  readonly anchor: Element;
  readonly dependent = this;
  private template?: Template;
  private source?: string;
  private isStale = true;

  constructor(
    private readonly node: SceneNode,
    private readonly onStale: () => void,
  ) {
    this.anchor = node.element;
  }

  /** It is the same object for as long as it means the same. It may throw `WAITING`. */
  get(itemName: string): Template {
    if (!this.isStale) return this.template!;
    const { anchor, node } = this;
    observer ??= new MutationObserver(note);
    for (const each of [anchor, ...fragmentsOf(anchor)]) {
      readers.set(each, this);
      observer.observe(each, each === anchor ? { childList: true } : EDITS);
    }
    const source = anchor.querySelector(':scope > template')?.outerHTML;
    const isSame =
      source === this.source &&
      this.template &&
      [...this.template.names].every(([name, module]) => this.meansStill(name, module));
    if (!isSame) {
      this.template = new Template(anchor, this, undefined, 0, itemName);
      this.source = source;
      node.setInternals([]);
    }
    this.isStale = false;
    return this.template!;
  }

  private meansStill(name: string, module?: Callee): boolean {
    try {
      return this.find(name) === module && (!!module || !registry.tags.has(name));
    } catch {
      return false;
    }
  }

  find(name: string): Callee | undefined {
    const scene = this.node.scene!;
    awaitStandaloneTags(scene.root.element, this);
    registry.modules.find(name, this);
    return MODULES.present?.(scene, name, this);
  }

  hold(shared: SceneNode): void {
    this.node.setInternals([...this.node.internals, shared]);
  }

  lacks(isComing: boolean): void {
    this.node.scene!.retryLater(this, isComing);
  }

  retry(): void {
    this.isStale = true;
    this.onStale();
  }
}
