import {
  append,
  applyEdits,
  findDeclarations,
  globalNames,
  type ProgramSource,
  type Stage,
  withQualifier,
  wrapMain,
} from '../../../src/index.js';
import { alphaMark, fragmentDeclarations, vertexDeclarations, writeId } from './id-shaders.glsl.js';

/** The author's outputs become plain variables, so that `main` still runs as it was written. */
function withoutOutputs(fragment: Stage): Stage {
  const edits = withQualifier(findDeclarations(fragment.text), 'out').flatMap(
    ({ type, location = '0', variables: [output], start, end }) => [
      ...[
        ...fragment.text.slice(start, end).matchAll(/\blayout\s*\([^)]*\)|\b(out|invariant)\b/g),
      ].map(({ 0: word, index }) => ({
        start: start + index,
        end: start + index + word.length,
        text: '',
      })),
      {
        start: end,
        text:
          type === 'vec4' && output
            ? alphaMark(location, output.name + (output.isArray ? '[0]' : ''))
            : '',
      },
    ],
  );
  return applyEdits(fragment, edits);
}

/** The same program, writing which draw and which instance cover a pixel in place of its colour. */
export function writingIds(source: ProgramSource): ProgramSource {
  const { vertex, fragment } = source;
  // Either stage may number the things that it draws.
  const instanceIn = ({ text }: Stage, otherwise: string) =>
    globalNames(findDeclarations(text)).includes('se_instance') ? 'se_instance' : otherwise;
  return {
    ...source,
    vertex: wrapMain(
      append(vertex, vertexDeclarations),
      '',
      `se_pickedInstance = ${instanceIn(vertex, 'gl_InstanceID')};`,
    ),
    fragment: wrapMain(
      append(withoutOutputs(fragment), fragmentDeclarations),
      '',
      writeId(instanceIn(fragment, 'se_pickedInstance')),
    ),
    outputs: [{ name: 'se_pickedId', base: 'uint' }],
    mayDiscard: true,
  };
}
