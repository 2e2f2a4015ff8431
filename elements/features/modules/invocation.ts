import {
  type Attribute,
  expandCalls,
  hasCalls,
  type LocalName,
  Mistake,
  quote,
  type Scene,
  type SceneNode,
  suggest,
  warning,
} from '../../../src/index.js';
import {
  Copy,
  isAnimation,
  isBlank,
  type Item,
  keyOf,
  type Parameters,
  TemplateNode,
} from '../templates/index.js';
import type { Module } from './module.js';

const NONE: never[] = [];

/** A module's tag: a scope whose children are made from the template, with the invocation's own in its slots. */
export class Invocation extends TemplateNode<Record<string, unknown>> implements Parameters {
  items: Item[] = NONE;
  /** What it has made of the template. */
  protected expansion: Copy | undefined = undefined;
  private made: SceneNode[] = NONE;
  /** Those written inside it, which follow the children from its template. */
  private animations: SceneNode[] = NONE;
  /** The keys of the parameters that hold calls, and of those whose defaults are being worked out. */
  private withCalls: Set<string> | undefined = undefined;
  private underway: string[] = NONE;

  constructor(
    readonly module: Module,
    element: Element,
  ) {
    super(module.tag as never, element);
  }

  expand(): void {
    this.applyEdits();
    this.expansion = new Copy(this.module.template, this.element, this.copy, this);
    this.expansion.expand(this, (made) => this.place(made));
  }

  /** Undoes `expand`. What is written inside the tag waits for the next one. */
  protected collapse(): void {
    this.expansion = undefined;
    this.place(NONE);
  }

  private place(made: SceneNode[]): void {
    this.made = made;
    this.arrange(made.concat(this.animations));
  }

  override set(attribute: Attribute, value: unknown): void {
    if (hasCalls(value)) (this.withCalls ??= new Set()).add(attribute.key);
    else this.withCalls?.delete(attribute.key);
    super.set(attribute, value);
  }

  isWorkedOut(key: string): boolean {
    return !!this.withCalls?.has(key);
  }

  local(name: string, reader: SceneNode): LocalName | undefined {
    const attribute = this.tag.byKey.get(keyOf(name));
    if (!attribute) return undefined;
    const { key } = attribute;
    return {
      node: this,
      part: key,
      holdsId: key === 'use' || this.module.template.withMembers.has(key),
      read: () => this.values[key] ?? this.defaultFor(attribute, reader),
    };
  }

  private defaultFor({ name }: Attribute, reader: SceneNode): unknown {
    const { underway } = this;
    const text = this.module.defaultOf(name);
    if (!hasCalls(text)) return text;
    if (underway.includes(name))
      throw new Mistake('use-cycle', `the default of ${name} depends on itself.`);
    this.underway = [...underway, name];
    try {
      return expandCalls(text, reader);
    } finally {
      this.underway = underway;
    }
  }

  receive(given: Item[]): void {
    const { template, place } = this.module;
    if (!(given.length + this.items.length)) return;
    // As in any other tag, an animation is of the tag's own attribute, and so goes in no slot.
    this.animations = given.flatMap(({ node }) => (isAnimation(node) ? node! : []));
    // A child that has left its slot may have its new parent already.
    this.place(this.made.filter(({ parent }) => parent === this));

    this.items = given;
    this.expansion?.refill();
    const lost = given.find(
      (item) => !isBlank(item) && !isAnimation(item.node) && !template.slots.has(item.into),
    );
    const slot = lost?.into ? `<slot name=${quote(lost.into)}>` : '<slot>';
    const others = [...template.slots].filter(Boolean);
    this.setMistake(
      'slots',
      lost &&
        warning(
          'misplaced-tag',
          `${place} has no ${slot}, so some of what is inside is left out.${suggest(lost.into, others)}`,
        ),
    );
  }

  /** A parameter only matters through the tags that take it, which say for themselves what has changed. */
  override notify(key: string): void {
    this.observer?.changed(key);
    this.expansion?.update(key);
  }

  override setText(): void {}

  override attach(scene: Scene): void {
    if (this.scene === scene) return;
    super.attach(scene);
    this.module.invocations++;
  }

  override detach(): void {
    const { module, scene } = this;
    super.detach();
    if (scene && !--module.invocations)
      for (const node of module.template.shared.values()) node.release();
  }
}
