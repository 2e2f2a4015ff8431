import {
  chainOrSelf,
  type DefinedTag,
  type Member,
  Mistake,
  ownerOf,
  registry,
  type SceneNode,
} from '../../../src/index.js';
import { fromScript, Members, toScript, type Value } from '../expressions/index.js';
import { CanvasValues } from './canvas-values.js';
import { Computed, untracked } from './dependencies.js';
import { NodeValues, rewritten } from './node-values.js';

/** Brings a node up to date, and has what is being worked out depend on it, or on one part of it. */
export function trackNode(node: SceneNode, part?: string): void {
  node.applyEdits();
  NodeValues.of(node).track(part);
}

function readAttribute(node: SceneNode, key: string): unknown {
  const attribute = node.tag.byKey.get(key)!;
  return untracked(() => attribute.read?.(node)) ?? (node.values as Record<string, unknown>)[key];
}

const isUnderway = (node: SceneNode): boolean => NodeValues.of(node).underway > 0;

/** To depend on a node that is being worked out would have the two chase each other for ever. */
function refuseCircle(node: SceneNode): void {
  if (!isUnderway(node) && !node.tag.readsFrom?.(node).some(isUnderway)) return;
  rewritten.track();
  throw new Mistake('use-cycle', `${node.label} depends on this value itself.`);
}

const standing = new WeakMap<SceneNode, StandingValue>();

/** The value that a tag stands for. It is read once, however many values depend on it. */
export class StandingValue extends Computed<Value | undefined> {
  static of(node: SceneNode): StandingValue {
    return standing.get(node) ?? standing.set(node, new StandingValue(node)).get(node)!;
  }

  private constructor(private readonly node: SceneNode) {
    const read = () => readMember(node, node.tag.standsFor!);
    super(
      () => node.id,
      read,
      undefined,
      () => this.release(),
    );
  }

  override get(): Value | undefined {
    refuseCircle(this.node);
    return super.get();
  }
}

/** One of a tag's attributes or members, under its name in script. */
function readMember(node: SceneNode, name: string, args?: Value[]): Value | undefined {
  refuseCircle(node);
  const others = node.tag.readsFrom?.(node) ?? [];
  const member = ((node.tag as DefinedTag).members as Record<string, Member<SceneNode>>)?.[name];
  if (!member?.call !== !args) return undefined;
  // A part works on the data of its parent, and a tag with `use` on that of another.
  const holder = node.tag.kind === 'part' && node.parent?.parent ? node.parent : node;
  const sources = [...new Set([node, ...chainOrSelf(holder), ...others])];
  for (const each of sources) each.applyEdits();
  try {
    for (const each of member?.follows?.(node) ?? []) trackNode(each);
    if (!member) return fromScript(readAttribute(ownerOf(node), name));
    const given = (args ?? []).map(toScript) as never[];
    return fromScript(untracked(() => (member.call ?? member.get)!(node, ...given)));
  } finally {
    // Only now, since reading may itself bring the node up to date.
    for (const each of sources) NodeValues.of(each).track();
    if (member && node.scene) CanvasValues.of(node.scene).trackSize();
  }
}

/** A tag as an expression sees it: the parts that it declares readable, and no others. */
export class TagMembers extends Members {
  constructor(
    private readonly node: SceneNode,
    private readonly reader: SceneNode,
  ) {
    super();
  }

  get label(): string {
    return this.node.label;
  }

  names(): string[] {
    return [...(this.node.tag.readable ?? []), ...registry.readables.names()];
  }

  get(name: string, args?: Value[]): Value | undefined {
    const { node } = this;
    if (node.tag.readable?.includes(name)) return readMember(node, name, args);
    const read = args ? undefined : registry.readables.find(name, this.reader);
    NodeValues.of(node).track(name);
    return read && fromScript(read(node));
  }
}
