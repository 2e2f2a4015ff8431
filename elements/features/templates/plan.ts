import {
  type Attribute,
  type Dependent,
  type Mistake,
  type Scene,
  type SceneNode,
  Service,
  type Tag,
} from '../../../src/index.js';
import type { Item } from './copy.js';
import { type Pattern, referencesIn } from './parameters.js';
import type { TemplateNode } from './template-node.js';
import type { Template } from './template.js';

/** Where a template is written, and what the names of its tags mean there. */
export interface Origin {
  /** As messages name it, such as "the module my-shape". */
  readonly place: string;
  /** The element in the page that brought it, and the file that it is in. */
  readonly anchor: Element;
  readonly file?: Document;
  /** Retried when a tag that the template lacks may have been registered. */
  readonly dependent: Dependent;
  find(name: string): Callee | undefined;
  /** Keeps a node in the scene without drawing it. */
  hold(node: SceneNode): void;
  /** The default of a parameter. Without it, the template has no parameters. */
  defaultOf?(name: string): string | undefined;
}

/** A module, as a template that holds its tag sees it. */
export interface Callee {
  readonly tag: Tag;
  readonly template: Template;
  invoke(element: Element): CalleeNode;
}

export interface CalleeNode extends TemplateNode {
  /** Makes its children, once it has its first values. */
  expand(): void;
  /** Takes what is written inside the tag. */
  receive(items: Item[]): void;
}

/** The module that a name means in a scene. `user` is retried when that may have changed. */
export const MODULES = new Service<
  (scene: Scene, name: string, user: Dependent) => Callee | undefined
>('modules', 'modules need');

/** What a tag may declare of its place in templates. */
export interface TemplateFacts {
  /** It repeats a template of its own, in which the item has this name. Its resource is a `Repeater`. */
  itemName?(element: Element): string;
  /** It defines tags, and so cannot stand in a template. */
  isDefinition?: boolean;
}

export interface Repeater {
  /** A parameter that its template takes has changed. */
  update(key: string): void;
}

/** Something in a template. `into` is the slot that it fills, if its parent is a module's tag. */
export type Content = { into: string } & (
  { plan: Plan } | { text: Pattern } | { slot: string; fallback: Content[] }
);

/** `id` and `hidden` are not among a tag's attributes, and go by name. */
export interface PlannedAttribute {
  attribute: Attribute | 'id' | 'hidden';
  pattern: Pattern;
  /** It holds an expression, whose names may mean something else in each copy. */
  readsNames: boolean;
}

/** One tag of a template, read once for all copies. */
export interface Plan {
  template: Template;
  tag: Tag;
  /** If the tag is a module's. */
  inner?: Callee;
  /** If the tag repeats a template of its own. */
  repeated?: Template;
  /** The tag as messages name it. */
  label: string;
  /** Its `style` attribute, which its colours and fonts inherit from. */
  style?: CSSStyleDeclaration;
  attributes: PlannedAttribute[];
  /** If it takes parameters or has an id: where each copy keeps the node that it makes of it. */
  index?: number;
  contents: Content[];
  mistake?: Mistake;
  /** A setting there is of use, even while the slot is empty. */
  precedesSlot: boolean;
  /** What all copies have in common, which stands once in the scene and is reached by `use`. */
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
        ({ attribute, pattern, readsNames }) =>
          !readsNames &&
          typeof attribute !== 'string' &&
          !/^(use|if|unless|off)$/.test(attribute.key) &&
          !referencesIn(pattern).length,
      );

/** Moves the shaders or the data that no parameter touches out of a plan, so that copies share them. */
export function splitShared(plan: Plan): void {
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
