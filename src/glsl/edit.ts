import { countLineEnds, type Source } from './source.js';

/** Replaces the characters from `start` up to `end`; without an `end`, it inserts. */
export interface Edit {
  start: number;
  end?: number;
  text: string;
}

/** Applies edits that are in order and apart. New lines take the origin of the line edited. */
export function applyEdits<T extends Source>(source: T, edits: readonly Edit[]): T {
  const origins = [source.origins[0]];
  let text = '';
  let offset = 0;
  let line = 0;
  const rest: Edit = { start: source.text.length, text: '' };
  for (const { start, end = start, text: added } of [...edits, rest]) {
    const kept = source.text.slice(offset, start);
    for (let left = countLineEnds(kept); left--;) origins.push(source.origins[++line]);
    for (let left = countLineEnds(added); left--;) origins.push(source.origins[line]);
    line += countLineEnds(source.text.slice(start, end));
    text += kept + added;
    offset = end;
  }
  return { ...source, text, origins };
}

/** Like `String.replace` with a global pattern. A match stays where `replacer` gives nothing. */
export function replace<T extends Source>(
  source: T,
  pattern: RegExp,
  replacer: (match: RegExpExecArray) => string | undefined,
): T {
  const edits: Edit[] = [];
  for (const match of source.text.matchAll(pattern)) {
    const text = replacer(match);
    if (text !== undefined)
      edits.push({ start: match.index, end: match.index + match[0].length, text });
  }
  return applyEdits(source, edits);
}

export const generated = (text: string): Source => ({
  text,
  origins: text.split('\n').map(() => undefined),
});

/** The parts, each starting on a new line. */
export const join = (parts: readonly Source[]): Source => ({
  text: parts.map(({ text }) => text).join('\n'),
  origins: parts.flatMap(({ origins }) => origins),
});

/** A source with generated text before it. */
export const prepend = <T extends Source>(source: T, text: string): T => ({
  ...source,
  ...join([generated(text), source]),
});

/** Leaves a blank line between, in case the source ends in a backslash. */
export const append = <T extends Source>(source: T, text: string): T => ({
  ...source,
  ...join([source, generated(`\n${text}`)]),
});
