import { Mistake, quote } from '../../diagnostics/mistake.js';
import { suggest } from '../../diagnostics/suggest.js';
import type { CapturedOutputs } from '../../gl/program.js';
import { findDeclarations, withQualifier } from '../../glsl/declarations.js';
import { authorName, glName, isGenerated, WORDS } from '../../glsl/names.js';
import type { ProgramSource } from '../../glsl/source.js';

/** The outputs of a vertex shader that a pass records, by the author's names. */
export class RecordedOutputs implements CapturedOutputs {
  constructor(
    readonly names: string[],
    readonly interleaved: boolean,
  ) {}

  /** The same by GL's names. It throws if the shader lacks one. */
  in(source: ProgramSource): CapturedOutputs {
    checkCaptured(this, source);
    return {
      names: this.names.map((name) => glName(name, source.vertex)),
      interleaved: this.interleaved,
    };
  }
}

function checkCaptured({ names }: CapturedOutputs, { vertex }: ProgramSource): void {
  const words: string[] = authorName(vertex.text).match(WORDS) ?? [];
  const unknown = names.find((name) => !words.includes(name) && !name.startsWith('gl_'));
  if (unknown === undefined) return;
  const outputs = withQualifier(findDeclarations(vertex.text), 'out').flatMap(({ variables }) =>
    variables.map(({ name }) => authorName(name)).filter((name) => !isGenerated(name)),
  );
  throw new Mistake(
    'unknown-name',
    `a <feedback-buffer> names ${quote(unknown)}, which the vertex shader does not declare.${suggest(unknown, outputs)}`,
  );
}
