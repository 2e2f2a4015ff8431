import type { Stage } from './source.js';

export const WORDS = /\b[A-Za-z_]\w*/g;

/** A stand-in for an author's name. `serial` tells several stand-ins for one name apart. */
export const standIn = (name: string, serial: number | '' = ''): string => `se${serial}_${name}_`;

/** Undoes the renaming in a name, a path such as `a.b[0].c`, or a compiler's message. */
export const authorName = (glName: string): string => glName.replace(/\bse\d*_(\w+)_\b/g, '$1');

/** Whether a name is the library's own, and so no use to an author as a hint. */
export const isGenerated = (name: string): boolean => /^se\d*_/.test(name);

/** What GL calls the author's name or path in this stage. */
export const glName = (authorName: string, stage: Stage): string =>
  authorName.replace(WORDS, (word) => (stage.renamed.has(word) ? standIn(word) : word));
