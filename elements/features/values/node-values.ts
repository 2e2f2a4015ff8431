import type { Attribute, Call, NodeObserver, SceneNode } from '../../../src/index.js';
import type { Binding } from './binding.js';
import { Source } from './dependencies.js';

/** Changes when any attribute gives up its expression, which may have broken a circle. */
export const rewritten = new Source();

/** The calls in one text, ready to be made again. */
class Calls {
  /** A call that is the whole text, whose result can be had with no look at the text. */
  whole: Binding | undefined = undefined;
  private parts: Map<string, Binding> | undefined = undefined;

  constructor(readonly text: string) {}

  find(expression: string, { isWhole, start }: Call): Binding | undefined {
    return isWhole ? this.whole : this.parts?.get(`${start} ${expression}`);
  }

  add(expression: string, { isWhole, start }: Call, binding: Binding): Binding {
    if (isWhole) this.whole = binding;
    else (this.parts ??= new Map()).set(`${start} ${expression}`, binding);
    return binding;
  }

  release(): void {
    this.whole?.release();
    this.parts?.forEach((binding) => binding.release());
  }
}

const placeOf = (attribute?: Attribute): number => (attribute ? attribute.index + 1 : 0);

/** A node's part in the graph of values: what its attributes read, and what reads it. */
export class NodeValues implements NodeObserver {
  /** How many of its expressions are being worked out. */
  underway = 0;
  /** First those of the text that the tag expands by itself, and then those of each attribute. */
  private calls: (Calls | undefined)[] = [];
  private own: Source | undefined = undefined;
  private parts: Map<string, Source> | undefined = undefined;
  private cleanups: Set<() => void> | undefined = undefined;

  static of(node: SceneNode): NodeValues {
    return (node.observer ??= new NodeValues()) as NodeValues;
  }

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

  callsIn(attribute: Attribute | undefined, text: string): Calls {
    return this.current(attribute, text) ?? (this.calls[placeOf(attribute)] = new Calls(text));
  }

  shortcut(attribute: Attribute | undefined, raw: unknown): unknown {
    return this.current(attribute, raw)?.whole?.result();
  }

  /** The calls that are kept for an attribute, which are dropped if it has another text now. */
  private current(attribute: Attribute | undefined, raw: unknown): Calls | undefined {
    const place = placeOf(attribute);
    const calls = this.calls[place];
    if (!calls || calls.text === raw) return calls;
    this.calls[place] = undefined;
    calls.release();
    if (attribute) rewritten.changed();
    return undefined;
  }

  /** Has a function called when the node next leaves its scene. */
  onRelease(cleanup: () => void): void {
    (this.cleanups ??= new Set()).add(cleanup);
  }

  release(): void {
    for (const calls of this.calls.splice(0)) calls?.release();
    rewritten.changed();
    this.cleanups?.forEach((cleanup) => cleanup());
    this.cleanups = undefined;
    this.changed();
  }
}
