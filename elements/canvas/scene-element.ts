import type { DefinedTag, Member } from '../../src/scene/define-tag.js';
import { SceneNode } from '../../src/scene/scene-node.js';
import { readWithStyles } from '../../src/scene/style-reads.js';
import type { Attribute, Tag } from '../../src/scene/tag.js';
import type { Driver } from '../../src/scheduler/driver.js';

/** The keys under which an element holds its node, and a canvas its driver. Other scripts share them. */
export const NODE = Symbol.for('shader-elements.node');
export const DRIVER = Symbol.for('shader-elements.driver');

export interface NodeHolder extends Element {
  [NODE]: SceneNode;
}

export const nodeOf = (element: Element): SceneNode | undefined =>
  (element as Partial<NodeHolder>)[NODE];

export const driverOf = (element: Element): Driver | undefined =>
  (element.closest('shader-canvas') as { [DRIVER]?: Driver } | null)?.[DRIVER];

/** The tags that are registered, by name. */
export const registeredTags = new Map<string, DefinedTag>();

const attributeTables = new WeakMap<Tag, Map<string, Attribute>>();

/** The attributes that can be written in markup, by name. */
export function markupAttributes(tag: Tag): Map<string, Attribute> {
  if (!attributeTables.has(tag)) {
    attributeTables.set(
      tag,
      new Map(
        tag.attributes.filter(({ propertyOnly }) => !propertyOnly).map((each) => [each.name, each]),
      ),
    );
  }
  return attributeTables.get(tag)!;
}

/** Properties that were set before the upgrade, and that must outlast its attribute callbacks. */
const setEarly = new WeakMap<Element, Set<string>>();
let upgradesWithProperties = 0;

/** Hands the node any properties that were set on the element before it was upgraded. */
export function adoptEarlyProperties(element: NodeHolder): void {
  const node = element[NODE];
  for (const key of Object.keys(element)) {
    const attribute = node.tag.byKey.get(key);
    if (!attribute) continue;
    node.set(attribute, Reflect.get(element, key));
    Reflect.deleteProperty(element, key);
    if (!element.hasAttribute(attribute.name)) continue;
    setEarly.set(element, (setEarly.get(element) ?? new Set<string>()).add(attribute.name));
    upgradesWithProperties++;
  }
}

/** Whether this attribute callback is the upgrade's own, for a value that a property has replaced. */
export function isSuperseded(element: Element, name: string): boolean {
  if (!upgradesWithProperties || !setEarly.get(element)?.delete(name)) return false;
  upgradesWithProperties--;
  return true;
}

/** A member works on what the page says now, not on what the last frame saw. */
function syncedNode(element: NodeHolder): SceneNode {
  const node = element[NODE];
  const driver = driverOf(element);
  if (driver) driver.sync();
  else if (node.tag.text) node.setText(element.textContent);
  node.applyEdits();
  return node;
}

/**
 * Scene tags extend `HTMLElement` and not Lit's base class. Their values go straight to the node, so
 * an update cycle would only add a promise and a map to each of thousands of elements.
 */
export function elementClass(tag: DefinedTag): CustomElementConstructor {
  const attributes = markupAttributes(tag);

  class SceneElement extends HTMLElement implements NodeHolder {
    static observedAttributes = [...attributes.keys()];
    readonly [NODE]: SceneNode;

    constructor() {
      super();
      this[NODE] = new SceneNode(tag, this);
      adoptEarlyProperties(this);
    }

    attributeChangedCallback(name: string, _: string | null, value: string | null): void {
      if (!isSuperseded(this, name)) this[NODE].set(attributes.get(name)!, value);
    }
  }

  for (const attribute of tag.attributes) {
    Object.defineProperty(SceneElement.prototype, attribute.key, {
      configurable: true,
      get(this: SceneElement) {
        return this[NODE].get(attribute);
      },
      set(this: SceneElement, value: unknown) {
        this[NODE].set(attribute, value);
      },
    });
  }
  for (const [key, { call, get, local }] of Object.entries(
    (tag.members ?? {}) as Record<string, Member<SceneNode>>,
  )) {
    function run(this: SceneElement, ...args: never[]): unknown {
      if (local) this[NODE].applyEdits();
      const node = local ? this[NODE] : syncedNode(this);
      return readWithStyles(node, () => (call ?? get)!(node, ...args));
    }
    Object.defineProperty(
      SceneElement.prototype,
      key,
      call ? { configurable: true, writable: true, value: run } : { configurable: true, get: run },
    );
  }
  return SceneElement;
}

/** Marks the class of a tag that came with a second script, and so cannot be drawn. */
export const FROM_SECOND_SCRIPT = Symbol.for('shader-elements.fromSecondScript');

/** Another copy of the library has defined the canvas, and could not run this copy's tags. */
const isSecondScript = !!globalThis.customElements?.get('shader-canvas');

/** Defines an element, unless there is no document, as in Node, or another copy of the script has. */
export function defineElement(name: string, make: () => CustomElementConstructor): void {
  if (!globalThis.document || customElements.get(name)) return;
  const inert = () => Object.assign(class extends HTMLElement {}, { [FROM_SECOND_SCRIPT]: true });
  customElements.define(name, isSecondScript ? inert() : make());
}

export function registerTags(tags: readonly DefinedTag[]): void {
  for (const tag of tags) {
    registeredTags.set(tag.name, tag);
    defineElement(tag.name, () => elementClass(tag));
  }
}

/** Like any boolean of ours, `hidden` also takes "false". */
export const isHidden = (element: Element): boolean =>
  (element.getAttribute('hidden') ?? 'false') !== 'false';
