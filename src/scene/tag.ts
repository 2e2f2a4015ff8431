import type { Compiler } from '../compile/compiler.js';
import type { Env, InputKind } from '../compile/env.js';
import type { Op } from '../compile/op.js';
import type { StateKind } from '../gl/fixed-state.js';
import type { ValueType } from '../values/value-types.js';
import type { SceneNode } from './scene-node.js';

export interface AttributeDeclaration<T = unknown> {
  type: ValueType<T>;
  default?: T;
  doc: string;
  /** A `value` change patches its slot. Any other change compiles the tag again. */
  cost?: 'value';
  /** Stands in for `node.notify(key)` after an edit, for an attribute that can tell what the edit spares. */
  notify?(node: SceneNode, key: string, previous: unknown): void;
  /** Hears at once that it is set, even to the value that it had. */
  written?(node: SceneNode): void;
  /** What must be registered while its value is true or given. It is fetched, or else warned of. */
  needs?: { kind: 'controllers' | 'services'; name: string };
  /** What its property gives, if that is not the parsed value. */
  read?(node: SceneNode): unknown;
  /** For things that text cannot spell. */
  propertyOnly?: boolean;
}

/** An attribute of a defined tag. */
export interface Attribute extends AttributeDeclaration {
  /** The property's name, and the attribute's. */
  key: string;
  name: string;
  index: number;
}

/** What a node keeps between frames. */
export interface Resource {
  /** Hears of each applied edit. Returns false if the picture is sure to stay the same. */
  changed?(key: string): boolean | void;
  /** Hears of one child that came or went, in place of `changed('children')`, which may mean any. */
  childChanged?(child: SceneNode): void;
  /** Gives back what belongs to the device. The resource must be able to make it again. */
  release?(): void;
}

/** One name that a setting gives a value. */
export interface Binding {
  kind: InputKind;
  name: string;
  /** If it throws, the draws that need this name are skipped. */
  value(): unknown;
  /** The part that gave the name, if not the setting itself. */
  node?: SceneNode;
  /** No shader has to declare it. */
  optional?: boolean;
  /** For fixed-function state, the piece that it sets. */
  stateKind?: StateKind;
}

/** What a tag does. A setting has `bindings` and a command has `command`; the rest is for scopes. */
export interface Behaviour<Node> {
  bindings?(node: Node, compiler: Compiler, env: Env): Binding[];
  /** The environment that the children start from. */
  enter?(node: Node, env: Env, compiler: Compiler): Env;
  /** The nodes that stand for the children. */
  body?(node: Node, compiler: Compiler): readonly SceneNode[];
  /** What the children's commands become. */
  wrap?(ops: Op[], node: Node, env: Env, compiler: Compiler): Op[];
  command?(node: Node, env: Env, compiler: Compiler): Op | Op[];
  /** Commands that only draw its part of the picture again, if its own do more or use no shader. */
  redraw?(node: Node, env: Env, compiler: Compiler): Op[];
  /** Hears of each applied edit, for tags that need no resource to do so. */
  changed?(node: Node, key: string): void;
  /** Hears that it has come into a scene, for tags that act without being compiled. */
  attached?(node: Node): void;
  /** The other nodes that what expressions read of it depends on. */
  readsFrom?(node: Node): SceneNode[];
  /** For a `standalone` tag: its element has come, gone or had a value set. */
  elementChanged?(node: Node): void;
}

/** What a tag declares of itself. Nothing goes by its name. */
export interface TagFacts {
  name: string;
  summary: string;
  kind: 'scope' | 'setting' | 'command' | 'part';
  /** The WebGL2 methods that it stands for. */
  calls?: readonly string[];
  /** For a part, the tags that it belongs in; any, if left out. */
  within?: readonly string[];
  /** For a setting or a part, the settings that it may hold. */
  holds?: readonly string[];
  /** Another tag, whose `use` may name this one since their resources are of one kind. */
  like?: string;
  /** It holds a scene of its own, and is never turned off. */
  isRoot?: boolean;
  /** It may stand anywhere in the page, and give names to the canvases around it. */
  standalone?: boolean;
  /** A page's own module or element of its name goes first, so its element is defined as late as can be. */
  givesWay?: boolean;
  /** A part that acts on the attributes of whichever tag it is written in. */
  actsOnParent?: boolean;
  /** What copies of it can have in common through `use`: its GLSL, or everything. */
  shares?: 'shaders' | 'all';
  /** Its node places its children by itself, and so is always handed all of them. */
  arrangesChildren?: boolean;
  /** Where its commands draw, if not on the surface around it. Such commands must not run twice. */
  drawsTo?: 'targets' | 'nothing';
  /** The reader can steer it, and its resource's `inGesture` is true meanwhile. */
  steerable?: boolean;
  /** The attributes and members that expressions may read, as `id.name`. */
  readable?: readonly string[];
  /** The attribute whose value its id stands for, in `input()` and in expressions. */
  standsFor?: string;
  /** Attributes that it does not declare are no mistake. */
  anyAttributes?: boolean;
  /** Unless it has an id, it gives the warning itself when there is no draw tag in it. */
  warnsIfIdle?: boolean;
  /** What its text is, if it reads any. */
  text?: 'numbers' | 'glsl' | 'plain';
}

/** A tag as the kernel knows it. */
export interface Tag<Values = unknown, R extends Resource | undefined = Resource | undefined>
  extends TagFacts, Behaviour<SceneNode<Values, R>> {
  attributes: readonly Attribute[];
  /** By the property's name. */
  byKey: ReadonlyMap<string, Attribute>;
  /** The attributes that have `needs`. */
  withNeeds: readonly Attribute[];
  defaults: Values;
  resource?(node: SceneNode<Values>): R;
}
