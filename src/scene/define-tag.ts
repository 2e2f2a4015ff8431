import { boolean, type ValueType } from '../values/value-types.js';
import type { SceneNode } from './scene-node.js';
import type { Attribute, AttributeDeclaration, Behaviour, Resource, Tag, TagFacts } from './tag.js';

/** A tag's attributes, by the names of their properties. */
export type Declarations = Record<string, AttributeDeclaration>;

/** The parsed values of a tag's attributes. Those without a default may be missing. */
export type ValuesOf<A> = {
  [Key in keyof A]: A[Key] extends { type: ValueType<infer T> }
    ? A[Key] extends { default: unknown }
      ? T
      : T | undefined
    : never;
};

/** A method or a read-only property of the element. It gets the node, with pending edits applied. */
export interface Member<Node> {
  doc: string;
  call?(node: Node, ...args: never[]): unknown;
  get?(node: Node): unknown;
  /** It needs only its own tag's attributes, so thousands of calls a frame read neither the page nor its styles. */
  local?: boolean;
  /** Other tags whose values it works from, so that an expression that reads it follows them too. */
  follows?(node: Node): readonly SceneNode[];
}

export interface TagDeclaration<Name extends string, A, R extends Resource | undefined, M>
  extends TagFacts, Behaviour<SceneNode<ValuesOf<A>, R>> {
  name: Name;
  attributes: A;
  resource?(node: SceneNode<ValuesOf<A>>): R;
  members?: M & Record<string, Member<SceneNode<ValuesOf<A>, R>>>;
  /** The events that it fires, each with what it means. */
  events?: Record<string, { doc: string }>;
}

/** What `defineTag` returns. */
export interface DefinedTag<
  Name extends string = string,
  Values = unknown,
  R extends Resource | undefined = Resource | undefined,
  M = unknown,
> extends Tag<Values, R> {
  name: Name;
  members?: M;
  events?: Record<string, { doc: string }>;
}

const SWITCHES = {
  if: {
    type: boolean,
    doc: 'Turns the tag and its children off while false, as in `if="input(x)"`.',
  },
  unless: { type: boolean, doc: 'Turns the tag and its children off while true.' },
};
/** Declared for every tag, since elements must observe it before what it needs has been loaded. */
const PICKABLE = {
  pickable: {
    type: boolean,
    needs: { kind: 'controllers', name: 'picking' } as const,
    doc: 'Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`.',
  },
};
/** What a tag's attributes may need, as far as is known before the tag has arrived. */
export const COMMON_NEEDS = [{ name: 'pickable', ...PICKABLE.pickable }];
const OFF = { off: { type: boolean, doc: 'Cancels the inherited setting of this kind and name.' } };

/**
 * One declaration, from which come the element class, its types, the reference and editor support.
 * Attributes are keyed by their property's name.
 */
export function defineTag<
  const Name extends string,
  A extends Declarations,
  R extends Resource | undefined = undefined,
  M = unknown,
>(declaration: TagDeclaration<Name, A, R, M>): DefinedTag<Name, ValuesOf<A>, R, M> {
  const { kind, isRoot } = declaration;
  const all: Declarations = {
    ...declaration.attributes,
    ...(!isRoot && SWITCHES),
    ...(kind === 'setting' ? OFF : kind !== 'part' && PICKABLE),
  };
  const attributes = Object.entries(all).map(
    (
      [key, { type, default: fallback, doc, cost, notify, written, needs, read, propertyOnly }],
      index,
    ): Attribute => ({
      key,
      index,
      type,
      default: fallback,
      doc,
      cost,
      notify,
      written,
      needs,
      read,
      propertyOnly,
      name: key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
    }),
  );
  return {
    ...declaration,
    attributes,
    byKey: new Map(attributes.map((attribute) => [attribute.key, attribute])),
    withNeeds: attributes.filter(({ needs }) => needs),
    defaults: Object.fromEntries(
      attributes.map(({ key, default: fallback }) => [key, fallback]),
    ) as ValuesOf<A>,
  };
}

/** A property takes its attribute's text too, and any kind of list where it takes numbers. */
type Settable<T> = T extends readonly number[]
  ? ArrayLike<number> | number | string
  : T extends number | boolean
    ? T | string
    : T;

type MembersOf<M> = {
  readonly [Key in keyof M]: M[Key] extends { call(node: never, ...args: infer Args): infer Result }
    ? (...args: Args) => Result
    : M[Key] extends { get(node: never): infer Result }
      ? Result
      : never;
};

export type PropertiesOf<Values> = { -readonly [Key in keyof Values]: Settable<Values[Key]> };

/** The type of a tag's element. */
export type ElementOf<T> = T extends { defaults: infer Values; members?: infer M; kind: string }
  ? HTMLElement &
      PropertiesOf<Values & ValuesOf<typeof SWITCHES & typeof OFF & typeof PICKABLE>> &
      MembersOf<M>
  : never;

/** The element types of some tags by name, to merge into `HTMLElementTagNameMap`. */
export type TagNameMap<Tags extends readonly { name: string }[]> = {
  [T in Tags[number] as T['name']]: ElementOf<T>;
};

/** The node that a tag makes. */
export type NodeOf<T> = T extends Tag<infer Values, infer R> ? SceneNode<Values, R> : never;
