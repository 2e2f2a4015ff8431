import type { Mistake } from '../../src/diagnostics/mistake.js';
import { announceDiagnostic, type Diagnostic } from '../../src/page/announce.js';
import type { SceneNode } from '../../src/scene/scene-node.js';

export type { Diagnostic };

/** One slip in a loop can make thousands; the list and the events still have them all. */
const MOST_LOGGED = 20;

/** The present diagnostics of a canvas. Each goes to the console and out as an event once. */
export class DiagnosticsChannel {
  list: readonly Diagnostic[] = [];
  private known = new Map<Element, Map<string, Diagnostic>>();

  constructor(private readonly root: SceneNode) {}

  /** Returns the diagnostics that are new, or nothing if the list is as it was. */
  update(mistakes: readonly Mistake[]): Diagnostic[] | undefined {
    const known: typeof this.known = new Map();
    const list: Diagnostic[] = [];
    const fresh: Diagnostic[] = [];
    for (const { severity, code, message: text, line, culprit } of mistakes) {
      const node = (culprit ?? this.root) as SceneNode;
      const { element } = node;
      const message = `${node.label}: ${text}`;
      const ofElement = known.get(element) ?? new Map<string, Diagnostic>();
      if (ofElement.has(message)) continue;
      let entry = this.known.get(element)?.get(message);
      if (entry?.severity !== severity)
        fresh.push((entry = { severity, code, message, element, ...(line && { line }) }));
      known.set(element, ofElement.set(message, entry));
      list.push(entry);
    }
    if (!fresh.length && list.length === this.list.length) return undefined;
    this.known = known;
    this.list = list.sort((a, b) => a.severity.localeCompare(b.severity));
    return fresh;
  }

  announce(fresh: readonly Diagnostic[]): void {
    fresh.forEach((detail, index) => announceDiagnostic(detail, index < MOST_LOGGED));
  }
}
