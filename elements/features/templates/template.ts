import {
  absolute,
  asMistake,
  hasStyledColor,
  isHidden,
  LIMITS,
  mangledGlsl,
  markupAttributes,
  Mistake,
  prefetchFor,
  registry,
  type SceneNode,
  strayNode,
  type Tag,
  unknownAttribute,
  WAITING,
} from '../../../src/index.js';
import { expressionsIn, type Mention, mentionsIn, type Span } from './expressions.js';
import { keyOf, parsePattern, type Pattern, referencesIn } from './parameters.js';
import {
  type Content,
  type Origin,
  type Plan,
  type PlannedAttribute,
  splitShared,
  type TemplateFacts,
} from './plan.js';
import { TextSize } from './text-size.js';

/** The contents of the templates in an element, at any depth. An observer must be told of each. */
export const fragmentsOf = (parent: ParentNode): DocumentFragment[] =>
  [...parent.querySelectorAll('template')].flatMap(({ content }) =>
    content ? [content, ...fragmentsOf(content)] : [],
  );

/** The `<template>` of an element, read into plans. Making one throws `WAITING` while a tag in it is on its way. */
export class Template {
  readonly fragment: DocumentFragment;
  readonly contents: Content[];
  /** With those of the templates inside it. */
  readonly parameters = new Set<string>();
  /** The attributes that take each parameter, by its key, and how many tags a copy must keep. */
  readonly bindings = new Map<string, (PlannedAttribute & { index: number })[]>();
  keptTags = 0;
  /** The keys of the parameters that stand in text, and of those whose members are read. */
  readonly inText = new Set<string>();
  readonly withMembers: Set<string>;
  /** The tags in it that repeat templates of their own. */
  readonly repeaters: Plan[] = [];
  readonly slots = new Set<string>();
  /** The ids that its tags have, of which each copy gets its own, with the plans' indices. */
  readonly ids = new Map<string, number>();
  /** The tag that each name stood for. Templates inside it share this and the next. */
  private readonly meanings: Map<string, Tag | undefined>;
  readonly shared: Map<Plan, SceneNode>;
  /** How many tags a copy stands for, and how deep they nest. */
  size = 0;
  depth = 0;
  readonly textSize: TextSize;
  private readonly mentions: Mention[] = [];
  /** Some tag in it has yet to arrive. */
  private isWaiting = false;

  constructor(
    holder: Element,
    readonly origin: Origin,
    /** The template in which `holder` stands, and how deep. */
    private readonly outer?: Template,
    depth = 0,
    /** If it is repeated. */
    private readonly itemName?: string,
  ) {
    const template = holder.querySelector<HTMLTemplateElement>(':scope > template');
    if (!template) {
      throw new Mistake(
        'missing-value',
        `${itemName ? 'it' : origin.place} has no <template>. Put its tags in <template>…</template>.`,
      );
    }
    this.meanings = outer?.meanings ?? new Map();
    this.shared = outer?.shared ?? new Map();
    this.withMembers = outer?.withMembers ?? new Set();
    this.fragment = template.content;
    this.contents = this.read(template.content, false, depth + 1);
    if (this.isWaiting) throw WAITING;
    // A default may name other parameters.
    for (const { value } of itemName ? [] : holder.attributes)
      this.mention(value, expressionsIn(value));
    this.settleMentions();
    this.textSize = new TextSize(this.contents, (name) => origin.defaultOf?.(name));
  }

  /** Whether the names of its tags still mean what they did. */
  isCurrent(): boolean {
    try {
      return [...this.meanings].every(([name, tag]) => this.lookUp(name)?.tag === tag);
    } catch {
      return false;
    }
  }

  private lookUp(name: string): Pick<Plan, 'tag' | 'inner'> | undefined {
    const tag = registry.tags.find(name, this.origin.dependent);
    const inner = !tag || tag.givesWay ? this.origin.find(name) : undefined;
    return inner ? { tag: inner.tag, inner } : tag && { tag };
  }

  private mention(text: string, spans: Span[], variables: readonly string[] = []): void {
    for (const span of spans) this.mentions.push(...mentionsIn(text.slice(...span), variables));
  }

  /** A name that is neither the item nor an id counts as a parameter, which may be left out. */
  private settleMentions(): void {
    for (const mention of this.mentions.splice(0)) {
      const { name, bare, hasMember } = mention;
      if (bare && (bare === this.itemName || this.ids.has(bare))) continue;
      if (this.outer) this.outer.mentions.push(mention);
      else {
        this.parameters.add(name);
        if (hasMember) this.withMembers.add(keyOf(name));
      }
    }
  }

  private reach(depth: number): void {
    this.depth = Math.max(this.depth, depth);
    if (depth > LIMITS.nesting)
      throw new Mistake('limit', `tags and modules may nest ${LIMITS.nesting} deep.`);
  }

  private read(parent: ParentNode, withText: boolean, depth: number): Content[] {
    this.reach(depth);
    return [...parent.childNodes].flatMap((child): Content[] => {
      if (child instanceof Text && withText) {
        const text = this.pattern(this.located(child.data));
        for (const { key } of referencesIn(text)) this.inText.add(key);
        return [{ text, into: '' }];
      }
      if (!(child instanceof Element)) return [];
      const { localName, slot: into } = child;
      if (localName === 'slot') {
        if (this.itemName)
          throw new Mistake('misplaced-tag', 'a <slot> cannot be repeated. Move it out.');
        const slot = child.getAttribute('name') ?? '';
        this.slots.add(slot);
        return [{ slot, into, fallback: this.read(child, withText, depth + 1) }];
      }
      const plan = this.plan(child, depth);
      if (plan) return [{ plan, into }];
      if (isHidden(child)) return [];
      return this.read(child, withText, depth + 1).map((each) => ({
        ...each,
        into: into || each.into,
      }));
    });
  }

  private pattern(text: string, expressions: Span[] = []): Pattern {
    if (!this.origin.defaultOf) return text ? [text] : [];
    const pattern = parsePattern(text, expressions);
    for (const { name } of referencesIn(pattern)) this.parameters.add(name);
    return pattern;
  }

  /** An address in an imported module counts from the module's own file. */
  private absolute(src: string): string {
    const url = this.origin.file?.URL;
    return url && !/^#|attr\(|input\(/.test(src) ? absolute(src, url) : src;
  }

  private located(text: string): string {
    return text.replace(/(?<=#\s*include\s*")[^"\n]+/g, (src) => this.absolute(src));
  }

  /** What an element of the template is. It gives nothing for a wrapper, or for a tag on its way. */
  private identify(element: Element): Pick<Plan, 'tag' | 'inner' | 'mistake'> | undefined {
    const name = element.localName;
    let failure: Mistake | undefined;
    try {
      if (!name.includes('-')) return this.stray(element);
      const meaning = this.lookUp(name);
      this.meanings.set(name, meaning?.tag);
      if (meaning) return meaning;
    } catch (thrown) {
      // The rest is read all the same, so that its parts come in the same round trip.
      if (thrown === WAITING) return void (this.isWaiting = true);
      failure = asMistake(thrown);
      // A tag that did not arrive leaves the others standing, but a broken module does not.
      if (failure.code !== 'load-failed') throw failure;
      this.meanings.set(name, undefined);
    }
    return this.stray(element, failure);
  }

  private stray(element: Element, failure?: Mistake): Pick<Plan, 'tag' | 'mistake'> | undefined {
    const stray = strayNode(element, failure);
    return stray && { tag: stray.tag, mistake: stray.mistakes!.get('tag') };
  }

  private plan(element: Element, depth: number): Plan | undefined {
    const { localName } = element;
    const { place } = this.origin;
    const identity = this.identify(element);
    if (localName.includes('-')) prefetchFor(element, identity?.tag.withNeeds);
    if (!identity) return undefined;
    const { tag, inner, mistake } = identity;
    const facts = tag as TemplateFacts;
    if (facts.isDefinition)
      throw new Mistake(
        'misplaced-tag',
        `${place} has a <${localName}> in its template. Put it beside ${place}.`,
      );
    this.size += 1 + (inner?.template.size ?? 0);
    this.reach(depth + (inner?.template.depth ?? 0));

    const [key, value] =
      ['name', 'id'].map((key) => [key, element.getAttribute(key)]).find(([, value]) => value) ??
      [];
    const plan: Plan = {
      template: this,
      tag,
      inner,
      label: `<${localName}${key ? ` ${key}="${value}"` : ''}> of ${place}`,
      style: (element as HTMLElement).style,
      attributes: [],
      contents: [],
      precedesSlot: element.matches(':has(~ slot)'),
      mistake:
        mistake ??
        (tag.text === 'glsl' ? mangledGlsl(element) : undefined) ??
        unknownAttribute({ tag, element }),
    };
    try {
      for (const { name, value } of element.attributes) this.planAttribute(plan, name, value);
      if (facts.itemName) this.planRepeat(plan, element, depth, facts.itemName(element));
    } catch (thrown) {
      if (thrown === WAITING) this.isWaiting = true;
      else if (asMistake(thrown).code === 'use-cycle') throw thrown;
      else plan.mistake = asMistake(thrown);
    }
    plan.contents = this.read(element, !!tag.text, depth + 1);
    // Such a colour may differ from copy to copy.
    if (tag.kind !== 'setting' || !hasStyledColor(element.outerHTML)) splitShared(plan);
    return plan;
  }

  private planAttribute(plan: Plan, name: string, value: string): void {
    const attribute =
      name === 'id' || name === 'hidden' ? name : markupAttributes(plan.tag).get(name);
    if (!attribute) return;
    const type = typeof attribute === 'string' ? undefined : attribute.type;
    const expressions = type ? expressionsIn(value, type) : [];
    if (name === 'src' && !expressions.length && !value.startsWith('data:'))
      value = value.replace(/\S+/g, (src) => this.absolute(src));
    this.mention(value, expressions, type?.variables);
    const pattern = this.pattern(value, expressions);
    const references = referencesIn(pattern);
    const readsNames = expressions.length > 0 || value.includes('input(');
    const planned: PlannedAttribute = { attribute, pattern, readsNames };
    plan.attributes.push(planned);
    if (name === 'id' && !references.length && !this.ids.has(value))
      this.ids.set(value, (plan.index ??= this.keptTags++));
    for (const { key } of references) {
      const binding = { ...planned, index: (plan.index ??= this.keptTags++) };
      if (!this.bindings.get(key)?.push(binding)) this.bindings.set(key, [binding]);
    }
  }

  private planRepeat(plan: Plan, element: Element, depth: number, itemName: string): void {
    const repeated = (plan.repeated = new Template(element, this.origin, this, depth, itemName));
    this.reach(repeated.depth);
    for (const name of repeated.parameters) this.parameters.add(name);
    plan.index ??= this.keptTags++;
    this.repeaters.push(plan);
  }
}
