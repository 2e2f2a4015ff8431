import { Mistake } from '../diagnostics/mistake.js';
import { WAITING } from '../scene/waiting.js';
import { loadableNames, requestPart } from './parts.js';

/** Something that looks extensions up: a node, or a value that is derived from one. */
export interface Dependent {
  /** Hears that one is missing. With `isComing`, the part that holds it is on its way. */
  lacks(isComing: boolean): void;
  /** Does again whatever needed it, since more has been registered. */
  retry(): void;
}

/** One kind of thing that extensions add, such as tags or uniforms, by name. */
export class ExtensionPoint<T> extends Map<string, T> {
  constructor(readonly kind: string) {
    super();
  }

  /** What a part of the library is asked for by, as in `tag:vector-path`. */
  keyOf(name: string): string {
    return `${this.kind}:${name}`;
  }

  /** The names that are registered, and those that parts would bring. */
  names(): Set<string> {
    return new Set([...this.keys(), ...loadableNames(this.kind)]);
  }

  /**
   * The entry of this name, if there is one. While a part that holds it is on its way, this throws
   * `WAITING` and the canvas holds its frame. `dependent` is retried after the next registration.
   */
  find(name: string, dependent: Dependent): T | undefined {
    const entry = this.get(name);
    if (entry !== undefined) return entry;
    const part = requestPart(this.keyOf(name));
    dependent.lacks(part instanceof Promise);
    if (part instanceof Promise) throw WAITING;
    if (part) throw new Mistake('load-failed', part);
    return undefined;
  }

  /** Asks for the part that holds this name, ahead of a need for it. */
  prefetch(name: string): void {
    if (!this.has(name)) void requestPart(this.keyOf(name));
  }

  /** As `find`, but a missing entry is an error. `what` starts its message, as in "sort needs". */
  need(name: string, dependent: Dependent, what: string): T {
    const entry = this.find(name, dependent);
    if (entry !== undefined) return entry;
    throw new Mistake(
      'unsupported',
      `${what} shader-elements.min.js or shader-elements.auto.js; what this page loads leaves that out. With a bundler, import "shader-elements" whole, or that feature.`,
    );
  }
}
