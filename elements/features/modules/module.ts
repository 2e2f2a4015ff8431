import {
  absolute,
  asMistake,
  type Attribute,
  type Dependent,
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
import { invocationTag } from './invocation-tag.js';
import { definesModules } from './module-tags.js';
import { propertiesOf } from './parameter-properties.js';
import { parsePattern, type Pattern, referencesIn } from './parameters.js';
import { TextSize } from './text-size.js';

/** A `<shader-module>`, and where it was found. */
export interface Definition {
  element: Element;
  name: string;
  /** The element in the page that brought it: itself, or an `<import-module>`. */
  anchor: Element;
  /** The file that it is in: its address, and its name in messages. */
  url?: string;
  file?: string;
}

/** Something in a template. `into` is the slot that it fills, if its parent is a module's tag. */
export type Content = { into: string } & (
  { plan: Plan } | { text: Pattern } | { slot: string; fallback: Content[] }
);

/** `id` and `hidden` are not among a tag's attributes, and go by name. */
export interface PlannedAttribute {
  attribute: Attribute | 'id' | 'hidden';
  pattern: Pattern;
}

/** One tag of a template, read once for all invocations. */
export interface Plan {
  module: Module;
  tag: Tag;
  /** If the tag is another module's. */
  inner?: Module;
  /** The tag as messages name it. */
  label: string;
  /** Its `style` attribute, which its colours and fonts inherit from. */
  style?: CSSStyleDeclaration;
  attributes: PlannedAttribute[];
  /** If its attributes take parameters: where each invocation keeps the node that it makes of it. */
  index?: number;
  contents: Content[];
  mistake?: Mistake;
  /** A setting there is of use, even while the slot is empty. */
  precedesSlot: boolean;
  /** What all invocations have in common, which stands once in the scene and is reached by `use`. */
  shared?: Plan;
}

const isShader = ({ kind, text }: Tag): boolean => kind === 'part' && text === 'glsl';

const isFixed = (content: Content): boolean =>
  'text' in content
    ? !referencesIn(content.text).length
    : 'plan' in content &&
      !content.plan.mistake &&
      content.plan.contents.every(isFixed) &&
      content.plan.attributes.every(
        ({ attribute, pattern }) =>
          typeof attribute !== 'string' &&
          !/^(use|if|unless|off)$/.test(attribute.key) &&
          !referencesIn(pattern).length,
      );

/** Moves the shaders or the data that no parameter touches out of a plan, so that invocations share them. */
function splitShared(plan: Plan): void {
  const { tag, contents, attributes } = plan;
  if (tag.shares === 'shaders') {
    const isSource = (content: Content) => !('plan' in content) || isShader(content.plan.tag);
    const sources = contents.filter(isSource);
    const isBound = attributes.some(({ attribute }) =>
      /^(use|src)$/.test((attribute as Attribute).key),
    );
    if (isBound || !sources.length || !sources.every(isFixed)) return;
    plan.shared = {
      ...plan,
      attributes: [],
      contents: sources,
      mistake: undefined,
      index: undefined,
    };
    plan.contents = contents.filter((content) => !isSource(content));
  } else if (tag.shares === 'all' && isFixed({ plan, into: '' })) {
    plan.shared = { ...plan };
    plan.attributes = plan.contents = [];
  }
}

/** A definition, read into plans. Making one throws `WAITING` while a tag in it is on its way. */
export class Module {
  readonly contents: Content[];
  readonly tag: Tag;
  readonly properties: [string, PropertyDescriptor][];
  readonly template: ParentNode;
  readonly parameters = new Set<string>();
  /** The attributes that take each parameter, by its key, and how many tags have any. */
  readonly bindings = new Map<string, (PlannedAttribute & { index: number })[]>();
  boundTags = 0;
  /** The keys of the parameters that stand in text. */
  readonly inText = new Set<string>();
  readonly slots = new Set<string>();
  /** The ids that its tags have, of which each invocation gets its own. */
  readonly ids = new Set<string>();
  /** What each name in it that is not a built-in tag stood for. */
  readonly names = new Map<string, Module | undefined>();
  readonly shared = new Map<Plan, SceneNode>();
  /** How many tags an invocation stands for, and how deep they nest. */
  size = 1;
  depth = 0;
  readonly textSize: TextSize;
  /** How many invocations are in the scene. */
  invocations = 0;
  /** Some tag in it has yet to arrive. */
  private isWaiting = false;

  constructor(
    readonly definition: Definition,
    private readonly find: (name: string) => Module | undefined,
    /** Retried when a tag that the template lacks may have been registered. */
    private readonly dependent: Dependent,
  ) {
    const template = definition.element.querySelector<HTMLTemplateElement>(':scope > template');
    if (!template) {
      throw new Mistake(
        'missing-value',
        `${this.place} has no <template>. Put its tags in <template>…</template>.`,
      );
    }
    this.template = template.content;
    this.contents = this.read(template.content, false, 1);
    if (this.isWaiting) throw WAITING;
    this.textSize = new TextSize(this.contents, (name) => this.defaultOf(name));
    this.tag = invocationTag(definition.name, this.parameters);
    this.properties = propertiesOf(this.tag);
  }

  get place(): string {
    const { name, file } = this.definition;
    return `the module ${name}${file ? ` in ${file}` : ''}`;
  }

  /** The default that the `<shader-module>` gives a parameter. */
  defaultOf(name: string): string | undefined {
    return /^(name|id|hidden)$/.test(name)
      ? undefined
      : (this.definition.element.getAttribute(name) ?? undefined);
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

  private pattern(text: string): Pattern {
    const pattern = parsePattern(text);
    for (const { name } of referencesIn(pattern)) this.parameters.add(name);
    return pattern;
  }

  /** An address in an imported module counts from the module's own file. */
  private absolute(src: string): string {
    const { url } = this.definition;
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
      const tag = name.includes('-') ? registry.tags.find(name, this.dependent) : undefined;
      if (tag) return { tag };
      const inner = this.find(name);
      this.names.set(name, inner);
      if (inner) return { tag: inner.tag, inner };
    } catch (thrown) {
      // The rest is read all the same, so that its parts come in the same round trip.
      if (thrown === WAITING) return void (this.isWaiting = true);
      failure = asMistake(thrown);
      // A tag that did not arrive leaves the others standing, but a broken module does not.
      if (failure.code !== 'load-failed') throw failure;
      this.names.set(name, undefined);
    }
    const stray = strayNode(element, failure);
    return stray && { tag: stray.tag, mistake: stray.mistakes!.get('tag') };
  }

  private plan(element: Element, depth: number): Plan | undefined {
    const { localName } = element;
    const identity = this.identify(element);
    if (localName.includes('-')) prefetchFor(element, identity?.tag.withNeeds);
    if (!identity) return undefined;
    const { tag, inner, mistake } = identity;
    if (definesModules(tag))
      throw new Mistake(
        'misplaced-tag',
        `${this.place} has a <${localName}> in its template. Put it beside the module.`,
      );
    this.size += inner?.size ?? 1;
    this.reach(depth + (inner?.depth ?? 0));

    const [key, value] =
      ['name', 'id'].map((key) => [key, element.getAttribute(key)]).find(([, value]) => value) ??
      [];
    const plan: Plan = {
      module: this,
      tag,
      inner,
      label: `<${localName}${key ? ` ${key}="${value}"` : ''}> of ${this.place}`,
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
      for (const { name, value } of element.attributes) {
        const attribute =
          name === 'id' || name === 'hidden' ? name : markupAttributes(tag).get(name);
        if (!attribute) continue;
        const pattern = this.pattern(
          name === 'src'
            ? value.replace(/^(?!data:).*/s, (all) =>
                all.replace(/\S+/g, (src) => this.absolute(src)),
              )
            : value,
        );
        const references = referencesIn(pattern);
        const planned: PlannedAttribute = { attribute, pattern };
        plan.attributes.push(planned);
        if (name === 'id' && !references.length) this.ids.add(value);
        for (const { key } of references) {
          const binding = { ...planned, index: (plan.index ??= this.boundTags++) };
          if (!this.bindings.get(key)?.push(binding)) this.bindings.set(key, [binding]);
        }
      }
    } catch (thrown) {
      plan.mistake = asMistake(thrown);
    }
    plan.contents = this.read(element, !!tag.text, depth + 1);
    // Such a colour may differ from invocation to invocation.
    if (tag.kind !== 'setting' || !hasStyledColor(element.outerHTML)) splitShared(plan);
    return plan;
  }
}
