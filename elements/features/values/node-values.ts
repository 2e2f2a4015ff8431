import type { Attribute, NodeObserver, SceneNode } from '../../../src/index.js';
import { Reader, Source } from './dependencies.js';

/** Changes when any attribute gives up its expression, which may have broken a circle. */
export const rewritten = new Source();

/** One call in an attribute, which has the attribute read again when its result may differ. */
export class Binding extends Reader {
  /** For a call that is the whole attribute: its result, which can then be had with no look at the text. */
  whole?: () => unknown;

  constructor(
    node: SceneNode,
    readonly attribute: Attribute,
    /** The attribute's text, and where the call stands in it. */
    readonly text: string,
    readonly start: number,
  ) {
    super(() => node.reread(attribute));
  }
}

/** A node's part in the graph of values: what its attributes read, and what reads it. */
export class NodeValues implements NodeObserver {
  /** How many of its expressions are being worked out. */
  underway = 0;
  private bindings: Binding[] = [];
  private own: Source | undefined = undefined;
  private parts: Map<string, Source> | undefined = undefined;
  private cleanups: Set<() => void> | undefined = undefined;

  static of(node: SceneNode): NodeValues {
    return (node.observer ??= new NodeValues(node)) as NodeValues;
  }

  private constructor(private readonly node: SceneNode) {}

  /** Has what is being worked out depend on the node or, with `part`, on what changes under that name. */
  track(part?: string): void {
    if (!part) return (this.own ??= new Source()).track();
    const parts = (this.parts ??= new Map());
    if (!parts.has(part)) parts.set(part, new Source());
    parts.get(part)!.track();
  }

  changed(part?: string): void {
    (part ? this.parts?.get(part) : this.own)?.changed();
  }

  binding(attribute: Attribute, text: string, start: number): Binding {
    let binding = this.bindings.find(
      (each) => each.attribute === attribute && each.start === start,
    );
    if (!binding) this.bindings.push((binding = new Binding(this.node, attribute, text, start)));
    return binding;
  }

  shortcut(attribute: Attribute, raw: unknown): unknown {
    const { bindings } = this;
    for (let i = 0; i < bindings.length; i++) {
      if (bindings[i].attribute !== attribute) continue;
      if (bindings[i].text === raw) return bindings[i].whole?.();
      this.drop((each) => each.attribute === attribute);
      break;
    }
    return undefined;
  }

  private drop(isGone: (binding: Binding) => boolean): void {
    for (const binding of this.bindings) if (isGone(binding)) binding.release();
    this.bindings = this.bindings.filter((binding) => !isGone(binding));
    rewritten.changed();
  }

  /** Has a function called when the node next leaves its scene. */
  onRelease(cleanup: () => void): void {
    (this.cleanups ??= new Set()).add(cleanup);
  }

  release(): void {
    this.drop(() => true);
    this.cleanups?.forEach((cleanup) => cleanup());
    this.cleanups = undefined;
    this.changed();
  }
}
