import type { Code } from './codes.js';

export type Severity = 'error' | 'warning';

export interface MistakeDetails {
  severity?: Severity;
  /** The author's line, where line 1 is the first with text. */
  line?: number;
  /** The scene node at fault, where that is not the one being worked on. */
  culprit?: object;
}

/**
 * Something that the author got wrong. Any layer may throw one; the graph catches it, names the tag
 * and carries on with the rest of the scene.
 */
export class Mistake extends Error {
  readonly severity: Severity;
  readonly line?: number;
  culprit?: object;
  /** @internal Gives the end of its message, if the explainer had not come when it was made. */
  declare unsaid?: (wordings: never) => string;

  constructor(
    readonly code: Code,
    message = '',
    { severity = 'error', line, culprit }: MistakeDetails = {},
  ) {
    super(message);
    // Mistakes are kept, and a stack would keep every object whose method was running.
    this.stack = `${this}`;
    this.severity = severity;
    this.line = line;
    this.culprit = culprit;
  }
}

/** A mistake that lets its tag draw on. */
export const warning = (code: Code, message: string, culprit?: object): Mistake =>
  new Mistake(code, message, { severity: 'warning', culprit });

/** A warning that nothing feeds an input of a shader. A misspelt name in scope was then meant for it. */
export class UnsetInput extends Mistake {
  constructor(code: Code, message: string, culprit: object) {
    super(code, message, { severity: 'warning', culprit });
  }
}

/** Whatever was thrown, as a mistake; the first culprit named stays. */
export function asMistake(thrown: unknown, culprit?: object): Mistake {
  const mistake = thrown instanceof Mistake ? thrown : new Mistake('internal', String(thrown));
  mistake.culprit ??= culprit;
  return mistake;
}

/** Users' text in quotes, cut so that a huge value cannot swamp a message. */
export const quote = (text: string): string =>
  `"${text.length > 60 ? `${text.slice(0, 57)}…` : text}"`;

/** A count and its noun, as in "2 vertices". */
export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

/** A mistake again, with some words before its message. */
export const retold = (before: string, cause: Mistake, details?: MistakeDetails): Mistake =>
  Object.assign(new Mistake(cause.code, before + cause.message, details), { unsaid: cause.unsaid });
