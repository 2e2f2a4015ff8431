import { defineTag, Derived, type Resource, type SceneNode, WAITING } from '../../../src/index.js';
import { Definitions } from './definitions.js';
import { modulesChanged, readers } from './readers.js';

let observer: MutationObserver | undefined;
const watch = (node: Node): void =>
  (observer ??= new MutationObserver(modulesChanged)).observe(node, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
  });

/** Keeps the definitions that a canvas can see up to date with the page and with its files. */
export class Catalog implements Resource {
  definitions!: Definitions;
  private readonly loader: Derived;

  constructor(node: SceneNode) {
    this.loader = new Derived(node, (loader) => {
      this.definitions = new Definitions(node.element, loader, watch);
      // A load may end in the middle of a frame, after the document has been read.
      node.scene!.wake();
      if (this.definitions.waiting) throw WAITING;
    });
    readers.add(new WeakRef(this));
  }

  refresh(): void {
    if (observer?.takeRecords().length) modulesChanged();
    this.loader.refresh();
  }

  invalidate(): void {
    this.loader.invalidate();
  }

  changed(key: string): void {
    if (key === 'page') this.invalidate();
  }
}

export const moduleLibrary = defineTag({
  name: 'module-library',
  summary: "Reads a canvas's modules, and holds the nodes that their invocations share.",
  kind: 'scope',
  attributes: {},
  resource: (node) => new Catalog(node),
});
