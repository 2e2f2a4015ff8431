import {
  budgetOf,
  markupAttributes,
  NODE,
  type Scene,
  type SceneNode,
} from '../../../src/index.js';
import type { Item } from '../templates/index.js';
import { Invocation } from './invocation.js';
import type { Library, Module } from './module.js';
import { restoreNode } from './own-node.js';

/** An invocation that stands in the page. It lends its element a property for each parameter. */
export class PageInvocation extends Invocation {
  /** It has its first values, and stands in a scene. */
  private isReady = false;
  /** Values that were last set as properties, by attribute index. They must outlast a new definition. */
  private properties?: unknown[];

  constructor(module: Module, element: Element) {
    super(module, element);
    const own = element as unknown as Record<string | symbol, unknown>;
    own[NODE] = this;
    for (const name of element.getAttributeNames()) this.attributeChanged(name);
    for (const key of Object.keys(element)) {
      const value = own[key];
      if (this.tag.byKey.has(key) && delete own[key]) this.keep(key, value);
    }
    for (const [key, accessor] of module.properties) Object.defineProperty(element, key, accessor);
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
    const mayNotFit = key === 'budget' || this.module.template.textSize.dependsOn(key);
    if (mayNotFit && this.isReady && this.scene) this.fitBudget();
    super.notify(key);
  }

  /** It has its children only while the scene has room for them. */
  private fitBudget(): void {
    const { size, textSize } = this.module.template;
    const cost = { tags: 1 + size, characters: textSize.of(this.values) };
    const refusal = budgetOf(this.scene!).claim(this, cost);
    this.setMistake('budget', refusal);
    if (refusal && this.expansion) this.collapse();
    else if (!refusal && !this.expansion) this.expand();
  }

  attributeChanged(name: string): void {
    const attribute = markupAttributes(this.tag).get(name);
    if (!attribute) return;
    if (this.properties) this.properties[attribute.index] = undefined;
    this.set(attribute, this.element.getAttribute(name));
  }

  getProperty(key: string): unknown {
    this.module.dependent.catchUp();
    const attribute = this.tag.byKey.get(key)!;
    return this.get(attribute) ?? this.module.defaultOf(attribute.name);
  }

  setProperty(key: string, value: unknown): void {
    this.module.dependent.catchUp();
    this.keep(key, value);
  }

  private keep(key: string, value: unknown): void {
    const attribute = this.tag.byKey.get(key)!;
    // Null stands for a value that was cleared, which must also outlast it.
    (this.properties ??= [])[attribute.index] = value ?? null;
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
    restoreNode(element);
    for (const [key] of module.properties) Reflect.deleteProperty(element, key);
    this.properties?.forEach((value, index) => {
      if (value !== undefined) Reflect.set(element, this.tag.attributes[index].key, value);
    });
  }

  belongsTo(library: Library): boolean {
    return this.module.dependent === library;
  }
}
