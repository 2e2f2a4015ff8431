import { Mistake } from '../../src/diagnostics/mistake.js';
import type { CanvasController } from '../../src/extensions/controller.js';
import type { Dependent } from '../../src/extensions/extension-point.js';
import { registry } from '../../src/extensions/registry.js';
import { isHidden, markupAttributes, nodeOf } from '../../src/page/element-nodes.js';
import {
  isForeignAttribute,
  mangledGlsl,
  strayNode,
  unknownAttribute,
} from '../../src/page/markup-mistakes.js';
import { WAITING } from '../../src/scene/derived.js';
import type { SceneNode } from '../../src/scene/scene-node.js';
import { LIMITS } from '../../src/values/limits.js';
import { AttributeWatch } from './attribute-watch.js';
import { isWrapper, type Moves, spliceChildren } from './splice-children.js';

/** What was found under one of our elements, looking through any others. */
interface Contents {
  nodes: SceneNode[];
  text: string;
  tooDeep: boolean;
}

/** Up to this many children, reading them all again is as quick as finding what moved. */
const MANY_CHILDREN = 100;

/** Keeps the nodes of a scene arranged like the elements in its canvas. */
export class TreeMirror implements Dependent {
  /** The text in the canvas that belongs to no tag. */
  fallbackText = '';

  private readonly observer: MutationObserver;
  private readonly watch: AttributeWatch;
  /** Elements whose contents have changed, and those of which nothing can be taken as known. */
  private readonly changed = new Set<Element>();
  private readonly arrived = new Set<Node>();
  private hiddenChanged = false;
  /** For those of `changed` in which nothing else has happened, the nodes that came or went. */
  private readonly moved = new Map<Element, Moves>();

  constructor(
    private readonly canvas: Element,
    private readonly controllers: readonly CanvasController[],
    private readonly wake: () => void,
  ) {
    this.observer = new MutationObserver((records) => this.note(records) && wake());
    const changedAt = () => nodeOf(canvas)!.scene?.changedAt;
    this.watch = new AttributeWatch(this.observer, canvas, changedAt, () => {
      this.rescan();
      wake();
    });
    this.rescan();
  }

  /** Has the next `sync` take nothing as known. */
  rescan(): void {
    this.changed.add(this.canvas);
    this.moved.delete(this.canvas);
    this.arrived.add(this.canvas);
  }

  lacks(isComing: boolean): void {
    nodeOf(this.canvas)!.scene!.retryLater(this, isComing);
  }

  retry(): void {
    this.rescan();
  }

  /** Notes now the edits that would otherwise wait for a microtask. */
  catchUp(): void {
    if (this.note(this.observer.takeRecords())) this.wake();
  }

  /** Returns whether there is work to do. */
  private note(records: MutationRecord[]): boolean {
    let needless = 0;
    for (const record of records) {
      const { attributeName } = record;
      let target: Node | null = record.target;
      if (attributeName) {
        const node = nodeOf(target as Element);
        for (let i = 0; i < this.controllers.length; i++)
          this.controllers[i].attributeChanged?.(target as Element, attributeName);
        if ((attributeName === 'hidden' || attributeName === 'slot') && target !== this.canvas) {
          // The parent knows whether a wrapper hides it too, and what its slots are.
          target = target.parentNode;
          this.hiddenChanged = true;
        } else if (
          !node ||
          markupAttributes(node.tag).has(attributeName) ||
          (attributeName !== 'id' && isForeignAttribute(attributeName))
        ) {
          needless++;
          continue;
        }
      } else if (record.type === 'childList')
        record.addedNodes.forEach((added) => this.arrived.add(added));
      while (target && !nodeOf(target as Element)) target = target.parentNode;
      if (target) this.noteChange(target as Element, record);
    }
    if (records.length) this.watch.count(needless);
    return this.changed.size > 0;
  }

  private noteChange(
    element: Element,
    { type, target, addedNodes, removedNodes }: MutationRecord,
  ): void {
    while (type === 'childList' && target !== element && isWrapper(target as Element))
      target = target.parentNode!;
    if (type !== 'childList' || target !== element) this.moved.delete(element);
    else if (!this.changed.has(element) && nodeOf(element)!.children.length > MANY_CHILDREN)
      this.moved.set(element, { removed: new Set(), added: new Set() });
    this.changed.add(element);
    const moves = this.moved.get(element);
    if (!moves) return;
    removedNodes.forEach((node) => moves.removed.add(node));
    addedNodes.forEach((node) => moves.added.add(node));
  }

  sync(): void {
    for (let i = 0; i < this.controllers.length; i++) this.controllers[i].beforeRead?.();
    if (!this.note(this.observer.takeRecords())) return;
    for (const element of this.changed) {
      let depth = 0;
      let ancestor: Element | null = element;
      for (
        ;
        ancestor && ancestor.localName !== this.canvas.localName && depth <= LIMITS.nesting;
        ancestor = ancestor.parentElement
      )
        depth++;
      // A module's tag loses its node along with its definition.
      const node = nodeOf(element);
      if (node && ancestor === this.canvas && !this.syncMoved(node, depth))
        this.syncNode(node, depth, this.arrived.has(element));
    }
    this.changed.clear();
    this.moved.clear();
    this.arrived.clear();
    this.hiddenChanged = false;
  }

  /** Follows a few edits among many children without visiting the rest, or returns false. */
  private syncMoved(owner: SceneNode, depth: number): boolean {
    const { element, tag, mistakes } = owner;
    const moved = this.moved.get(element);
    // A module's tag sorts its children into slots, and so needs them all.
    const isPlain =
      (!depth || registry.tags.has(tag.name)) && !tag.text && !mistakes?.has('contents');
    if (!moved || !isPlain || this.hiddenChanged || this.arrived.has(element)) return false;
    return spliceChildren(owner, moved, (child) => {
      const contents: Contents = { nodes: [], text: '', tooDeep: false };
      let level = depth + 1;
      let hidden = false;
      for (
        let wrapper = child.parentElement!;
        wrapper !== element;
        wrapper = wrapper.parentElement!
      ) {
        if (!isWrapper(wrapper) || ++level > LIMITS.nesting) return undefined;
        hidden ||= isHidden(wrapper);
      }
      this.collectElement(child, owner, contents, level, true, hidden);
      return contents.tooDeep || contents.text.trim() ? undefined : contents.nodes;
    });
  }

  private syncNode(node: SceneNode, depth: number, deep: boolean): void {
    const { element, tag } = node;
    this.moved.delete(element);
    if (depth) node.setId(element.id);
    const unknown = unknownAttribute(node);
    node.setMistake('attributes', unknown);
    if (unknown || !('attributeChangedCallback' in element)) this.watch.keepWide();
    const isEmpty = !element.firstChild && !node.children.length && !node.text && !node.mistakes;
    // A module's tag may have no children and still remember what it was given.
    if (isEmpty && depth && tag.text !== 'plain') return;

    const contents: Contents = { nodes: [], text: '', tooDeep: false };
    const mangled = tag.text === 'glsl' ? mangledGlsl(element) : undefined;
    if (!mangled) this.collect(element, node, contents, depth + 1, deep, false);
    const tooDeep = contents.tooDeep
      ? new Mistake('limit', `elements in a canvas may nest ${LIMITS.nesting} deep.`)
      : undefined;
    node.setMistake('contents', mangled ?? tooDeep);
    node.setChildren(contents.nodes);
    if (tag.text) node.setText(contents.text);
    if (!depth) this.fallbackText = contents.text.trim().replace(/\s+/g, ' ');
  }

  private collect(
    parent: Element,
    owner: SceneNode,
    contents: Contents,
    depth: number,
    deep: boolean,
    hidden: boolean,
  ): void {
    if (depth > LIMITS.nesting && parent.firstElementChild) return void (contents.tooDeep = true);
    if (!owner.tag.text && owner.element !== this.canvas) {
      for (let child = parent.firstElementChild; child; child = child.nextElementSibling)
        this.collectElement(child, owner, contents, depth, deep, hidden);
      return;
    }
    for (let child = parent.firstChild; child; child = child.nextSibling) {
      if (child.nodeType === Node.TEXT_NODE) contents.text += child.nodeValue;
      else if (child.nodeType === Node.ELEMENT_NODE)
        this.collectElement(child as Element, owner, contents, depth, deep, hidden);
    }
  }

  private collectElement(
    element: Element,
    owner: SceneNode,
    contents: Contents,
    depth: number,
    deep: boolean,
    hidden: boolean,
  ): void {
    let node = nodeOf(element);
    deep ||= this.arrived.has(element);
    // Most are only the neighbours of what changed. A module's tag may have another definition now.
    if (!deep && !this.hiddenChanged && node?.parent === owner && registry.tags.has(node.tag.name))
      return void contents.nodes.push(node);
    hidden ||= isHidden(element);
    try {
      if (!node && element.localName.includes('-') && registry.tags.find(element.localName, this)) {
        // Elements are not upgraded while they are out of the document.
        customElements.upgrade(element);
        node = nodeOf(element);
      }
    } catch (thrown) {
      // What is inside is read all the same, so that its parts come in the same round trip.
      if (thrown === WAITING) this.collect(element, owner, contents, depth + 1, true, hidden);
      else contents.nodes.push(strayNode(element, thrown as Mistake)!);
      return;
    }
    if (node?.tag.name === this.canvas.localName) return;
    for (const controller of this.controllers)
      if (controller.nodeFor) node = controller.nodeFor(element, node);
    if (node && (deep || node.parent !== owner)) this.syncNode(node, depth, true);
    node ??= strayNode(element);
    if (node) {
      node.setHidden(hidden);
      contents.nodes.push(node);
    } else if (owner.tag.text || !/^(script|style)$/.test(element.localName)) {
      if (element.localName === 'br') contents.text += '\n';
      this.collect(element, owner, contents, depth + 1, deep, hidden);
    }
  }
}
