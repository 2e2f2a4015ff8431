import { asMistake, Mistake, quote, retold } from '../diagnostics/mistake.js';
import { boolean } from '../values/value-types.js';
import type { Scene } from './scene.js';
import {
  followStyles,
  readWithStyles,
  restyle,
  stopFollowingStyles,
  type StyleRead,
} from './style-reads.js';
import type { Attribute, Resource, Tag } from './tag.js';
import { tick } from './ticks.js';
import { expandCalls, hasCalls } from './value-functions.js';
import { ABSENT, WAITING } from './waiting.js';

const NO_NODES: readonly SceneNode[] = [];
/** This many attributes have a bit each in a small integer, and all the rest share the next bit. */
const OWN_BITS = 29;

/** It has no closure, for which every call would allocate. */
function sameList(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

const parseValue = ({ type }: Attribute, raw: unknown) => type.parse(raw);
const rereadValue = (attribute: Attribute, node: SceneNode) => node.reread(attribute);

const withFollowers = (nodes: readonly SceneNode[]): readonly SceneNode[] =>
  nodes.some((node) => node.followers)
    ? nodes.flatMap((node) => [node, ...withFollowers(node.followers ?? NO_NODES)])
    : nodes;

/** Follows a node for those who read it, and keeps what the calls in its attributes have read. */
export interface NodeObserver {
  /** The node, or what is read of it under this name, may have changed. */
  changed(part?: string): void;
  /** Hears of each text that is about to be read. It may give the result of the calls in it. */
  shortcut(attribute: Attribute, raw: unknown): unknown;
  release(): void;
}

/** What a name means inside a template: a node or, with `read`, a value that this node keeps. */
export interface LocalName {
  node: SceneNode;
  /** It gives `undefined` for a parameter that is left out. */
  read?(): unknown;
  /** What the node's observer is told when the value changes. Without it, the value never does. */
  part?: string;
  /** Text in it is an id, as the node would mean it. */
  holdsId?: boolean;
  /** For an item of a list, its place. */
  index?: number;
}

/** The engine's side of a tag: its values, its place in the tree and what it keeps. */
export class SceneNode<Values = unknown, R extends Resource | undefined = Resource | undefined> {
  /** The values as last applied. */
  readonly values: Values;
  /** The values as last set, by attribute index, and a bit for each that is not applied yet. */
  private readonly raw: unknown[];
  private pending = 0;
  /** Which of the attributes that share a bit are not applied yet, by index. */
  declare private overflow?: boolean[];
  /** Values that stand in for those, for as long as they are animated. */
  declare private overrides?: unknown[];
  private kept: R | undefined = undefined;

  scene: Scene | undefined = undefined;
  parent: SceneNode | undefined = undefined;
  children = NO_NODES;
  /** Nodes with no element of their own, out of which a tag may be built. */
  internals = NO_NODES;
  /** Nodes that it makes, which follow it among its parent's children. After a change, call `parent.arrange()`. */
  declare followers?: readonly SceneNode[];
  /** The children as they were given, if some have followers. */
  declare given?: readonly SceneNode[];
  /** @internal What its values have taken from its element's style, by subject. */
  declare styleReads?: Map<unknown, StyleRead>;
  observer: NodeObserver | undefined = undefined;
  /** The attributes whose values are not there just now, which hides it. */
  private absent: Set<string> | undefined = undefined;
  id = '';
  hidden = false;
  text = '';
  /** What is wrong with the tag itself, by subject. */
  mistakes: Map<string, Mistake> | undefined = undefined;

  changedAt = 0;
  /** When it last needed compiling again: for its own sake, and for that of anything inside it. */
  restructuredAt = 0;
  subtreeRestructuredAt = 0;
  /** Shared with neighbours in a long list: whether what the compiler made of them all still holds. */
  stamp: { isCurrent: boolean } | undefined = undefined;

  constructor(
    readonly tag: Tag<Values, R>,
    readonly element: Element,
  ) {
    this.values = { ...tag.defaults };
    this.raw = new Array<unknown>(tag.attributes.length);
  }

  get resource(): R {
    return (this.kept ??= this.tag.resource?.(this)) as R;
  }

  /** For a node of a template: what a name means there, written bare or in `input()` or `attr()`. */
  findLocal?(name: string, form: 'bare' | 'input' | 'attr'): LocalName | undefined;
  localNames?(): Iterable<string>;
  /** For a repeated node: the place of its item in the list. */
  itemIndex?(): number | undefined;

  /** Turned off by `hidden`, `if` or `unless`, or for want of a value. */
  get isDisabled(): boolean {
    const values = this.values as { if?: boolean; unless?: boolean };
    return this.hidden || values.if === false || values.unless === true || !!this.absent;
  }

  /** The tag as messages name it, such as `<uniform-value name="tint">`. */
  get label(): string {
    const { localName, id } = this.element;
    const { name } = this.values as { name?: string };
    return `<${localName}${name ? ` name=${quote(name)}` : id && ` id=${quote(id)}`}>`;
  }

  /** For a node that shares its parent's element, what stands for a `style` attribute of its own. */
  get inlineStyle(): CSSStyleDeclaration | undefined {
    return undefined;
  }

  /** Whether a setting is of use even when nothing follows it. */
  get mayStandLast(): boolean {
    return !!this.id;
  }

  is<V, S extends Resource | undefined>(tag: Tag<V, S>): this is SceneNode<V, S> {
    return (this.tag as unknown) === tag;
  }

  /** The children with this tag that are turned on. */
  parts<V, S extends Resource | undefined>(tag: Tag<V, S>): SceneNode<V, S>[] {
    return this.children.filter((child) => child.is(tag) && !child.isDisabled) as SceneNode<V, S>[];
  }

  /** Notes a value. It is read when the frame comes, so only the last of many edits costs anything. */
  set(attribute: Attribute, value: unknown): void {
    const { index, type } = attribute;
    this.raw[index] = type.capture ? type.capture(value, this.raw[index]) : value;
    attribute.written?.(this);
    this.markPending(index);
  }

  /** Shows a value in place of the author's, which comes back with `undefined`. */
  override(attribute: Attribute, value: unknown): void {
    (this.overrides ??= [])[attribute.index] = value;
    this.markPending(attribute.index);
  }

  /** The value as last set, or its default if it is bad. */
  get(attribute: Attribute): unknown {
    if (attribute.read) return attribute.read(this);
    let value = this.values[attribute.key as keyof Values] as unknown;
    try {
      if (this.isPending(attribute.index)) value = this.parse(attribute);
    } catch {
      value = attribute.default;
    }
    return attribute.type.capture && Array.isArray(value) ? [...(value as unknown[])] : value;
  }

  /** Sets values by property name, and applies them at once. */
  assign(values: Partial<Record<keyof Values, unknown>>): this {
    for (const [key, value] of Object.entries(values)) this.set(this.tag.byKey.get(key)!, value);
    this.applyEdits();
    return this;
  }

  private isPending(index: number): boolean {
    return index < OWN_BITS ? !!(this.pending & (1 << index)) : !!this.overflow?.[index];
  }

  private markPending(index: number): void {
    if (!this.pending) this.scene?.queue(this);
    if (index >= OWN_BITS) (this.overflow ??= [])[index] = true;
    this.pending |= 1 << Math.min(index, OWN_BITS);
    this.observer?.changed();
  }

  reread({ index }: Attribute): void {
    this.markPending(index);
  }

  /** Reads anew every value that calls a function, such as `input(id)`. */
  rereadCalls(): void {
    for (let i = 0; i < this.raw.length; i++) if (hasCalls(this.raw[i])) this.markPending(i);
  }

  lacks(isComing: boolean): void {
    this.scene?.retryLater(this, isComing);
  }

  retry(): void {
    this.rereadPage();
    this.restructure();
  }

  private rereadPage(): void {
    this.rereadCalls();
    if (!this.styleReads) return;
    followStyles(this);
    restyle(this);
  }

  private parse(attribute: Attribute): unknown {
    const { index, name, type, default: fallback } = attribute;
    if (this.styleReads) stopFollowingStyles(this, attribute);
    let raw = this.overrides?.[index] ?? this.raw[index];
    const known = this.observer?.shortcut(attribute, raw);
    if (raw == null) return fallback;
    // HTML's own way to write a boolean in full, as in loop="loop".
    if (type === boolean && raw === name) return true;
    if (known !== undefined) raw = known;
    else if (!type.literal && this.scene && hasCalls(raw)) raw = expandCalls(raw, this, attribute);
    return readWithStyles(this, parseValue, attribute, rereadValue, raw);
  }

  applyEdits(): void {
    const { attributes } = this.tag;
    let { pending } = this;
    for (this.pending = 0; pending; pending &= pending - 1) {
      const index = 31 - Math.clz32(pending & -pending);
      if (index < OWN_BITS) this.applyEdit(attributes[index]);
      else this.applyOverflow(this.overflow!);
    }
  }

  private applyOverflow(overflow: boolean[]): void {
    for (let index = OWN_BITS; index < overflow.length; index++) {
      if (!overflow[index]) continue;
      overflow[index] = false;
      this.applyEdit(this.tag.attributes[index]);
    }
  }

  private applyEdit(attribute: Attribute): void {
    const values = this.values as Record<string, unknown>;
    const { key, type, index } = attribute;
    if (type.overwrite && values[key] && !this.mistakes && !this.observer) {
      const changed = type.overwrite(values[key], this.overrides?.[index] ?? this.raw[index]);
      if (changed) this.notify(key);
      if (changed !== undefined) return;
    }
    let value = attribute.default;
    let isAbsent = false;
    let mistake: Mistake | undefined;
    try {
      value = this.parse(attribute);
    } catch (thrown) {
      const cause = asMistake(thrown);
      isAbsent = thrown === WAITING || thrown === ABSENT;
      // Another tag's mistake is passed on as it is, so that it is reported once.
      if (!isAbsent) mistake = cause.culprit ? cause : retold(`${attribute.name}: `, cause);
    }
    if (mistake || this.mistakes) this.setMistake(key, mistake);
    if (isAbsent || this.absent) this.setAbsent(key, isAbsent);
    const edited = type.opaque && typeof value === 'object';
    if (!edited && (value === values[key] || sameList(value, values[key]))) return;
    const previous = values[key];
    values[key] = value;
    if (attribute.cost !== 'value') this.restructure();
    if (attribute.notify) attribute.notify(this, key, previous);
    else this.notify(key);
  }

  private setAbsent(key: string, isAbsent: boolean): void {
    const absent = this.absent ?? new Set();
    if (isAbsent) absent.add(key);
    else absent.delete(key);
    if (!this.absent !== !(this.absent = absent.size ? absent : undefined)) this.toggled();
  }

  /** Tells the tag and its resource that something they read has changed. */
  notify(key: string): void {
    this.tag.changed?.(this, key);
    if (this.kept?.changed?.(key) !== false) this.markChanged();
  }

  /** The picture, and any pass that reads this node, must be drawn again. */
  markChanged(): void {
    this.changedAt = tick();
    this.scene?.markChanged();
    this.observer?.changed();
  }

  setText(text: string): void {
    if (text === this.text) return;
    this.text = text;
    this.notify('text');
  }

  setHidden(hidden: boolean): void {
    if (hidden === this.hidden) return;
    this.hidden = hidden;
    this.toggled();
  }

  private toggled(): void {
    this.restructure();
    if (this.tag.kind === 'part') this.tag.changed?.(this, 'hidden');
  }

  setId(id: string): void {
    if (id === this.id) return;
    this.scene?.ids.remove(this);
    this.id = id;
    this.scene?.ids.add(this);
    this.restructure();
    this.notify('id');
  }

  setMistake(subject: string, mistake?: Mistake): void {
    if (this.mistakes?.get(subject)?.message === mistake?.message) return;
    if (mistake) (this.mistakes ??= new Map()).set(subject, asMistake(mistake, this));
    else if (this.mistakes!.delete(subject) && !this.mistakes!.size) this.mistakes = undefined;
    this.restructure();
  }

  /** Throws the first error that the tag or one of its parts has. */
  check(): void {
    if (this.mistakes)
      for (const mistake of this.mistakes.values()) if (mistake.severity === 'error') throw mistake;
    if (this.tag.kind === 'scope') return;
    for (const child of this.children)
      if (child.tag.kind === 'part' && !child.isDisabled) child.check();
  }

  /** Asks for this node to be compiled again; with `own` false, just for its children to be looked at. */
  restructure(own = true): void {
    const { scene, parent } = this;
    this.setStamp();
    own ||= this.tag.kind !== 'scope';
    if (!scene || (own ? this.restructuredAt : this.subtreeRestructuredAt) > scene.compiledAt)
      return;
    this.subtreeRestructuredAt = tick();
    if (own) {
      this.restructuredAt = this.subtreeRestructuredAt;
      scene.ids.forgetUses(this);
    }
    scene.ids.restructureUsers(this, own);
    if (parent) parent.restructure(this.tag.kind === 'part');
    else scene.markChanged();
  }

  /** @internal Voids the stamp that it had, since it will not tell that one of later changes. */
  setStamp(stamp?: SceneNode['stamp']): void {
    if (this.stamp) this.stamp.isCurrent = false;
    this.stamp = stamp;
  }

  setChildren(children: readonly SceneNode[]): void {
    this.arrange(children);
  }

  /** Makes these nodes its children, each with its followers. */
  arrange(given = this.given ?? this.children): void {
    const children = withFollowers(given);
    if (children !== given || this.given) this.given = given.slice();
    const previous = this.children;
    if (sameList(previous, children) && children.every((child) => child.parent === this)) return;
    this.children = children.length ? children.slice() : NO_NODES;
    this.exchange(previous, children);
    const partsOf = (nodes: readonly SceneNode[]) =>
      nodes.filter((node) => node.tag.kind === 'part');
    this.restructure(!sameList(partsOf(previous), partsOf(children)));
    this.tag.changed?.(this, 'children');
    this.kept?.changed?.('children');
  }

  /** @internal Puts one child in at `index`, or takes out the one there, and visits none of the others. */
  spliceChild(index: number, added?: SceneNode): void {
    if (this.children === NO_NODES) this.children = [];
    const children = this.children as SceneNode[];
    const removed = added ? children.splice(index, 0, added) : children.splice(index, 1);
    const child = added ?? removed[0];
    this.exchange(removed, added ? [added] : NO_NODES);
    this.restructure(child.tag.kind === 'part');
    this.tag.changed?.(this, 'children');
    if (this.kept?.childChanged) this.kept.childChanged(child);
    else this.kept?.changed?.('children');
  }

  /** The caller compiles these itself, so it must restructure this node unless it is being compiled. */
  setInternals(internals: readonly SceneNode[]): void {
    const previous = this.internals;
    this.exchange(previous, (this.internals = internals));
  }

  /** Nodes that leave are only let go with the frame, so that a move costs nothing. */
  private exchange(previous: readonly SceneNode[], next: readonly SceneNode[]): void {
    for (const node of previous) if (node.parent === this) node.parent = undefined;
    for (const node of next) {
      node.parent = this;
      if (this.scene) node.attach(this.scene);
    }
    for (const node of previous) if (!node.parent) node.scene?.orphans.push(node);
  }

  attach(scene: Scene): void {
    if (this.scene === scene) return;
    this.detach();
    this.scene = scene;
    this.restructuredAt = this.subtreeRestructuredAt = tick();
    scene.ids.add(this);
    if (this.pending) scene.queue(this);
    this.rereadPage();
    this.kept?.changed?.('page');
    this.tag.attached?.(this);
    this.forEachChild((child) => child.attach(scene));
  }

  detach(): void {
    if (!this.scene) return;
    this.scene.forget(this);
    this.kept?.release?.();
    this.scene = undefined;
    this.setStamp();
    this.forEachChild((child) => child.detach());
  }

  /** Has this subtree give back all that belongs to the device. */
  release(): void {
    this.kept?.release?.();
    this.forEachChild((child) => child.release());
  }

  forEachChild(visit: (child: SceneNode) => void): void {
    const { children, internals } = this;
    for (let i = 0; i < children.length; i++) if (children[i].parent === this) visit(children[i]);
    for (let i = 0; i < internals.length; i++) visit(internals[i]);
  }
}
