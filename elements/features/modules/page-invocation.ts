import { Mistake } from '../../../src/diagnostics/mistake.js';
import { markupAttributes, NODE } from '../../../src/page/element-nodes.js';
import { budgetOf } from '../../../src/scene/budget.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import type { Scene } from '../../../src/scene/scene.js';
import type { Attribute } from '../../../src/scene/tag.js';
import { type Item, type Library, Invocation } from './invocation.js';
import type { Module } from './module.js';

/** A use that stands in the page. It lends its element a property for each parameter. */
export class PageInvocation extends Invocation {
  /** It has its first values, and stands in a scene. */
  private isReady = false;
  /** Values that were last set as properties, which must outlast a new definition. */
  private properties?: Map<string, unknown>;

  constructor(
    module: Module | undefined,
    element: Element,
    library: Library,
    readonly failure?: Mistake,
  ) {
    super(module, element, library);
    const own = element as unknown as Record<string | symbol, unknown>;
    own[NODE] = this;
    if (failure) this.setMistake('module', new Mistake(failure.code, failure.message));
    for (const name of element.getAttributeNames()) this.attributeChanged(name);
    if (module) Object.setPrototypeOf(element, module.tag.prototype);
    for (const key of module ? Object.keys(element) : []) {
      const value = own[key];
      if (this.tag.byKey.has(key) && delete own[key]) this.keep(this.tag.byKey.get(key)!, value);
    }
  }

  override attach(scene: Scene): void {
    if (this.scene === scene) return;
    this.isReady = false;
    super.attach(scene);
    this.applyEdits();
    this.isReady = true;
    this.fitBudget();
  }

  override notify(key: string): void {
    // First, so that a value that is too large is never written out.
    const mayNotFit = key === 'budget' || this.module?.textSize.dependsOn(key);
    if (mayNotFit && this.isReady && this.scene) this.fitBudget();
    super.notify(key);
  }

  /** It has its children only while the scene has room for them. */
  private fitBudget(): void {
    const { module } = this;
    if (!module) return;
    const cost = { tags: module.size, characters: module.textSize.of(this.values) };
    const refusal = budgetOf(this.scene!).claim(this, cost);
    this.setMistake('budget', refusal);
    if (refusal && this.isExpanded) this.collapse();
    else if (!refusal && !this.isExpanded) this.expand();
  }

  attributeChanged(name: string): void {
    const attribute = markupAttributes(this.tag).get(name);
    if (!attribute) return;
    this.properties?.delete(attribute.key);
    this.set(attribute, this.element.getAttribute(name));
  }

  getProperty(attribute: Attribute): unknown {
    this.library.catchUp();
    return this.get(attribute) ?? this.module!.defaultOf(attribute.name);
  }

  setProperty(attribute: Attribute, value: unknown): void {
    this.library.catchUp();
    this.keep(attribute, value);
  }

  private keep(attribute: Attribute, value: unknown): void {
    (this.properties ??= new Map()).set(attribute.key, value);
    this.set(attribute, value);
  }

  /** The canvas hands it the nodes of the elements inside it. */
  override setChildren(nodes: readonly SceneNode[]): void {
    const items: Item[] = [];
    let next = 0;
    for (const child of this.element.childNodes) {
      const into = (child as Element).slot ?? '';
      const first = next;
      while (child.contains(nodes[next]?.element ?? null))
        items.push({ into, node: nodes[next++] });
      if (next === first && (child instanceof Text || child instanceof Element))
        items.push({ into, text: child.textContent });
    }
    this.receive(items);
  }

  /** Leaves the element as it was found, with its properties. */
  retire(): void {
    const { element, module } = this;
    Reflect.deleteProperty(element, NODE);
    if (module && Object.getPrototypeOf(element) === module.tag.prototype)
      Object.setPrototypeOf(element, HTMLElement.prototype);
    Object.assign(element, Object.fromEntries(this.properties ?? []));
  }

  belongsTo(library: Library): boolean {
    return this.library === library;
  }
}
