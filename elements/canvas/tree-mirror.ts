import { consult, type Explainer } from '../../src/extensions/explainer.js';
import { Mistake } from '../../src/diagnostics/mistake.js';
import type { CanvasController } from '../../src/extensions/controller.js';
import type { Dependent } from '../../src/extensions/extension-point.js';
import { registry } from '../../src/extensions/registry.js';
import { isHidden, markupAttributes, nodeOf } from '../../src/page/element-nodes.js';
import {
  type AttributeWatch,
  type ChildEdits,
  LARGE_SCENES,
  TREE_EDITS,
} from '../../src/page/large-scenes.js';
import {
  isForeignAttribute,
  looksStray,
  mayBeMangled,
  nodeWith,
  unknownAttributes,
} from '../../src/page/markup-mistakes.js';
import { prefetchFor, prefetchNeeds } from '../../src/page/prefetch.js';
import { awaitStandaloneTags } from '../../src/page/standalone-tags.js';
import { WAITING } from '../../src/scene/derived.js';
import type { SceneNode } from '../../src/scene/scene-node.js';
import { LIMITS } from '../../src/values/limits.js';
import { defineTagElements } from './scene-element.js';

/** What was found under one of our elements, looking through any others. */
interface Contents {
  nodes: SceneNode[];
  text: string;
  tooDeep: boolean;
}

/** Up to this many children or edits, reading them all is as quick as any shortcut. */
const MANY = 100;

/** Keeps the nodes of a scene arranged like the elements in its canvas. */
export class TreeMirror implements Dependent {
  /** The text in the canvas that belongs to no tag. */
  fallbackText = '';

  private readonly observer: MutationObserver;
  private watch?: AttributeWatch;
  /** Some element hears of its attributes through the observer alone. */
  private needsAllRecords = false;
  /** Elements whose contents have changed, and those of which nothing can be taken as known. */
  private readonly changed = new Set<Element>();
  private readonly arrived = new Set<Node>();
  private hiddenChanged = false;
  /** For those of `changed` in which nothing else has happened, the nodes that came or went. */
  private readonly moved = new Map<Element, ChildEdits>();

  constructor(
    private readonly canvas: Element,
    private readonly controllers: readonly CanvasController[],
    private readonly wake: () => void,
  ) {
    this.observer = new MutationObserver((records) => this.note(records) && wake());
    this.observer.observe(canvas, { ...TREE_EDITS, attributes: true });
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

  /** Has the explainer look at something that seems wrong. */
  private judge<Check extends 'unknownAttribute' | 'mangledGlsl' | 'strayMistake'>(
    check: Check,
    subject: Parameters<Explainer[Check]>[0],
  ): Mistake | undefined {
    return consult(this, (explainer) => explainer[check](subject as never));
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
        if (attributeName === 'hidden' && node?.parent?.element === target.parentNode) {
          node.setHidden(isHidden(node.element));
          continue;
        }
        // The parent knows whether a wrapper hides it too.
        let concernsParent = attributeName === 'hidden';
        for (let i = 0; i < this.controllers.length; i++)
          if (this.controllers[i].attributeChanged?.(target as Element, attributeName))
            concernsParent = true;
        if (concernsParent && target !== this.canvas) {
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
    if (records.length && !this.needsAllRecords) this.countNeedless(needless);
    return this.changed.size > 0;
  }

  private countNeedless(records: number): void {
    if (records > MANY)
      this.watch ??= LARGE_SCENES.prefetch()?.attributeWatch(
        this.observer,
        nodeOf(this.canvas)!,
        () => {
          this.rescan();
          this.wake();
        },
      );
    this.watch?.count(records);
  }

  private noteChange(element: Element, record: MutationRecord): void {
    const node = nodeOf(element)!;
    const edits =
      !this.changed.has(element) && node.children.length > MANY
        ? LARGE_SCENES.prefetch()?.childEdits(node)
        : this.moved.get(element);
    if (edits?.note(record)) this.moved.set(element, edits);
    else this.moved.delete(element);
    this.changed.add(element);
  }

  sync(): void {
    for (let i = 0; i < this.controllers.length; i++) this.controllers[i].beforeRead?.();
    if (!this.note(this.observer.takeRecords())) return;
    for (const element of this.changed) {
      let depth = 0;
      let ancestor: Element | null = element;
      for (
        ;
        ancestor && !nodeOf(ancestor)?.tag.isRoot && depth <= LIMITS.nesting;
        ancestor = ancestor.parentElement
      )
        depth++;
      // A controller may have taken its node away.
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
    const { element } = owner;
    if (this.hiddenChanged || this.arrived.has(element)) return false;
    return !!this.moved.get(element)?.apply(depth, (child, level, hidden) => {
      const contents: Contents = { nodes: [], text: '', tooDeep: false };
      this.collectElement(child, owner, contents, level, true, hidden);
      return contents.tooDeep || contents.text.trim() ? undefined : contents.nodes;
    });
  }

  private syncNode(node: SceneNode, depth: number, deep: boolean): void {
    const { element, tag } = node;
    this.moved.delete(element);
    if (depth) node.setId(element.id);
    prefetchNeeds(element, tag.withNeeds);
    const unknown = unknownAttributes(node).length > 0;
    node.setMistake('attributes', unknown ? this.judge('unknownAttribute', node) : undefined);
    if (unknown || !('attributeChangedCallback' in element)) {
      this.needsAllRecords = true;
      this.watch?.widen();
    }
    const isEmpty = !element.firstChild && !node.children.length && !node.text && !node.mistakes;
    if (isEmpty && depth && !tag.arrangesChildren) return;

    const contents: Contents = { nodes: [], text: '', tooDeep: false };
    const mangled =
      tag.text === 'glsl' && mayBeMangled(element) ? this.judge('mangledGlsl', element) : undefined;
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

  /** The node of an element that has none yet. It throws `WAITING` while a part may bring its tag. */
  private findNode(element: Element): SceneNode | undefined {
    const name = element.localName;
    if (!name.includes('-')) return undefined;
    // Elements are not upgraded while they are out of the document.
    if (registry.tags.find(name, this)) {
      if (!customElements.get(name)) defineTagElements([name]);
      customElements.upgrade(element);
    } else if (!customElements.get(name) && !registry.modules.find(name, this))
      awaitStandaloneTags(this.canvas, this);
    return nodeOf(element);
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
    // Most are only the neighbours of what changed.
    if (!deep && !this.hiddenChanged && node?.parent === owner)
      return void contents.nodes.push(node);
    hidden ||= isHidden(element);
    try {
      node ??= this.findNode(element);
      if (node?.tag.givesWay && !node.scene) awaitStandaloneTags(this.canvas, this);
    } catch (thrown) {
      if (thrown !== WAITING)
        return void contents.nodes.push(nodeWith(element, thrown as Mistake)!);
      // It is read all the same, so that all its parts come in one round trip.
      prefetchFor(element);
      return this.collect(element, owner, contents, depth + 1, true, hidden);
    }
    if (node?.tag.isRoot) return;
    for (let i = 0; i < this.controllers.length; i++)
      if (this.controllers[i].nodeFor) node = this.controllers[i].nodeFor!(element, node);
    if (node && (deep || node.parent !== owner)) this.syncNode(node, depth, true);
    if (!node && looksStray(element)) node = nodeWith(element, this.judge('strayMistake', element));
    if (node) {
      node.setHidden(hidden);
      contents.nodes.push(node);
    } else if (owner.tag.text || !/^(script|style)$/.test(element.localName)) {
      if (element.localName === 'br') contents.text += '\n';
      this.collect(element, owner, contents, depth + 1, deep, hidden);
    }
  }
}
