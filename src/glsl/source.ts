import type { Code } from '../diagnostics/codes.js';
import { Mistake } from '../diagnostics/mistake.js';

const LONGEST_QUOTE = 160;

/** One line as the author wrote it. `file` is empty for a tag's own inline source. */
export interface Origin {
  file: string;
  line: number;
  text: string;
}

/** GLSL whose comments are blanked, and in which all white space is a space or `\n`. */
export interface Source {
  text: string;
  /** One for each line of `text`; a generated line has none. */
  origins: readonly (Origin | undefined)[];
}

export type StageKind = 'vertex' | 'fragment';

/** A shader that is ready for `gl.shaderSource`. */
export interface Stage extends Source {
  /** The author's identifiers that have another name in `text`. */
  renamed: ReadonlySet<string>;
}

export const countLineEnds = (text: string): number => text.split('\n').length - 1;

/** The problem, with the author's file and line before it and the line's text after it. */
export function describeAt(origin: Origin | undefined, problem: string): string {
  if (!origin) return problem;
  const { file, line } = origin;
  const text = origin.text.trim();
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `line ${line}${file && ` of ${file}`}: ${problem}\n  ${line} | ${shown}`;
}

export const mistakeAt = (code: Code, origin: Origin | undefined, problem: string): Mistake =>
  new Mistake(code, describeAt(origin, problem), { line: origin?.line });

/** Both stages of a program, ready to compile, and what is known from their text. */
export interface ProgramSource {
  vertex: Stage;
  fragment: Stage;
  /** The author's uniforms, blocks and vertex inputs, even those that the compiler will drop. */
  declared: ReadonlySet<string>;
  /** By GL's names. One that the preprocessor leaves out has location -1. */
  outputs: { name: string; base: 'float' | 'int' | 'uint' }[];
  mayDiscard: boolean;
}
