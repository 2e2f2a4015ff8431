import { registry } from '../../src/extensions/registry.js';
import {
  driverOf,
  FROM_SECOND_SCRIPT,
  markupAttributes,
  NODE,
  type NodeHolder,
  OWN_NODE,
} from '../../src/page/element-nodes.js';
import { scriptsPending } from '../../src/page/page-scripts.js';
import type { DefinedTag, Member } from '../../src/scene/define-tag.js';
import { SceneNode } from '../../src/scene/scene-node.js';
import { readWithStyles } from '../../src/scene/style-reads.js';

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

function editedNode(element: NodeHolder): SceneNode {
  element[NODE].applyEdits();
  return element[NODE];
}

type Use<Subject> = NonNullable<Member<Subject>['call']>;

const callWith = (use: Use<SceneNode>, node: SceneNode, args: never[]) => use(node, ...args);

const withStyles =
  (use: Use<SceneNode>): Use<SceneNode> =>
  (node, ...args) =>
    readWithStyles(node, callWith, use, undefined, node, args);

/** Gives a class a method or a getter. `subjectOf` finds what the member works on. */
export function defineMember<Host, Subject>(
  { prototype }: { prototype: Host },
  key: string,
  { call, get }: Member<Subject>,
  subjectOf: (host: Host) => Subject,
  wrap = (use: Use<Subject>) => use,
): void {
  const use = wrap((call ?? get)!);
  function run(this: Host, ...args: never[]): unknown {
    return use(subjectOf(this), ...args);
  }
  const descriptor = call ? { writable: true, value: run } : { get: run };
  Object.defineProperty(prototype, key, { configurable: true, ...descriptor });
}

/**
 * Scene tags extend `HTMLElement` and not Lit's base class. Their values go straight to the node, so
 * an update cycle would only add a promise and a map to each of thousands of elements.
 */
function elementClass(tag: DefinedTag): CustomElementConstructor {
  const attributes = markupAttributes(tag);
  const { elementChanged } = tag;

  class SceneElement extends HTMLElement implements NodeHolder {
    static observedAttributes = [...attributes.keys()];
    readonly [NODE]: SceneNode;
    readonly [OWN_NODE]: SceneNode;

    constructor() {
      super();
      this[NODE] = this[OWN_NODE] = new SceneNode(tag, this);
      adoptEarlyProperties(this);
    }

    attributeChangedCallback(name: string, _: string | null, value: string | null): void {
      if (!isSuperseded(this, name)) this[OWN_NODE].set(attributes.get(name)!, value);
      elementChanged?.(this[OWN_NODE]);
    }
  }

  for (const attribute of tag.attributes) {
    Object.defineProperty(SceneElement.prototype, attribute.key, {
      configurable: true,
      get(this: SceneElement) {
        return this[OWN_NODE].get(attribute);
      },
      set(this: SceneElement, value: unknown) {
        this[OWN_NODE].set(attribute, value);
        elementChanged?.(this[OWN_NODE]);
      },
    });
  }
  for (const [key, member] of Object.entries(
    (tag.members ?? {}) as Record<string, Member<SceneNode>>,
  )) {
    if (member.local) defineMember(SceneElement, key, member, editedNode);
    else defineMember(SceneElement, key, member, syncedNode, withStyles);
  }
  if (!elementChanged) return SceneElement;
  // Only such tags pay for these callbacks.
  return class extends SceneElement {
    connectedCallback(): void {
      elementChanged(this[OWN_NODE]);
    }

    disconnectedCallback(): void {
      elementChanged(this[OWN_NODE]);
    }
  };
}

/** Another copy of the library has defined the canvas, and could not run this copy's tags. */
const isSecondScript = !!globalThis.customElements?.get('shader-canvas');

/** Defines an element, unless there is no document, as in Node, or another copy of the script has. */
export function defineElement(name: string, make: () => CustomElementConstructor): void {
  if (!globalThis.document || customElements.get(name)) return;
  const inert = () => Object.assign(class extends HTMLElement {}, { [FROM_SECOND_SCRIPT]: true });
  customElements.define(name, isSecondScript ? inert() : make());
}

/** Defines an element for each registered tag that has none yet. Those that give way wait, unless `needed`. */
export function defineTagElements(needed: readonly string[] = []): void {
  for (const tag of registry.tags.values())
    if (!tag.givesWay || needed.includes(tag.name) || !scriptsPending())
      defineElement(tag.name, () => elementClass(tag));
}
