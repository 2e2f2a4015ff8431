import type { Attribute, NodeObserver, SceneNode } from '../../../src/index.js';
import { type Reader, Source } from './dependencies.js';

/** Changes when any attribute gives up its expression, which may have broken a circle. */
export const rewritten = new Source();

/** The calls in one text, ready to be made again. */
export class Calls {
  /** For a call that is the whole text: its result, which can then be had with no look at the text. */
  whole: (() => unknown) | undefined = undefined;
  /** The results of the others, by their place and text. */
  parts: Map<string, () => unknown> | undefined = undefined;
  readonly readers: Reader[] = [];

  constructor(readonly text: string) {}
}

const placeOf = (attribute?: Attribute): number => (attribute ? attribute.index + 1 : 0);

function drop(calls?: Calls): void {
  if (!calls?.readers.length) return;
  for (const reader of calls.readers) reader.release();
  rewritten.changed();
}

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
    return this.current(attribute, raw)?.whole?.();
  }

  /** The calls that are kept for an attribute, which are dropped if it has another text now. */
  private current(attribute: Attribute | undefined, raw: unknown): Calls | undefined {
    const place = placeOf(attribute);
    const calls = this.calls[place];
    if (!calls || calls.text === raw) return calls;
    this.calls[place] = undefined;
    drop(calls);
    return undefined;
  }

  /** Has a function called when the node next leaves its scene. */
  onRelease(cleanup: () => void): void {
    (this.cleanups ??= new Set()).add(cleanup);
  }

  release(): void {
    this.calls.splice(0).forEach(drop);
    this.cleanups?.forEach((cleanup) => cleanup());
    this.cleanups = undefined;
    this.changed();
  }
}
