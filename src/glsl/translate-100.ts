import { prepend, replace } from './edit.js';
import { standIn, WORDS } from './names.js';
import { canForward, forwardToBuiltIn } from './overloads.js';
import type { Source, Stage } from './source.js';
import { NEW_IN_300 } from './vocabulary.js';

export type StageKind = 'vertex' | 'fragment';

const LOOKUP = /^texture(?:2D|Cube)((?:Proj)?(?:Lod|Grad)?)(?:EXT)?$/;
const TYPE = /^(void|float|int|bool|[bi]?vec\d|mat\d|sampler(2D|Cube))$/;
const MARKS =
  /\b(gl_Frag(Color|Data|DepthEXT)|attribute|varying)\b|\btexture(2D|Cube)(Proj)?(Lod|Grad)?(EXT)?\s*\(/;

const FRAG_COLOR = standIn('gl_FragColor');
const FRAG_DATA = standIn('gl_FragData');

export const looksLike100 = ({ text }: Source): boolean => MARKS.test(text);

/**
 * The names that the source declares and that 3.00 would refuse. Names that it only uses are left
 * alone, so that a mix such as `gl_FragColor = texture(…)` works too.
 */
function findClashes(text: string): Set<string> {
  const tokens = text.match(/\w+|\S/g) ?? [];
  const clashes = new Set<string>();
  const ownTypes = new Set<string>();
  tokens.forEach((word, at) => {
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    const isNamed = before === 'struct' || before === 'define';
    // The body of a macro comes after the macro's name, but is not declared by it.
    const isTyped = (TYPE.test(before) || ownTypes.has(before)) && tokens[at - 2] !== 'define';
    const isListed = (before === ',' || before === '}') && ',;=[)'.includes(after);
    if (before === 'struct' || (isNamed && TYPE.test(after))) ownTypes.add(word);
    if (
      NEW_IN_300.test(word)
        ? isNamed || isTyped || isListed
        : canForward(word) && isTyped && after === '('
    ) {
      clashes.add(word);
    }
  });
  return clashes;
}

/** The declaration that stands for `gl_FragData`, as long as the highest index written needs. */
function declareFragData(text: string): string {
  let length = 1;
  for (const [, index] of text.matchAll(/\bgl_FragData\b(?:\s*\[\s*(\d+)\s*\])?/g)) {
    length = Math.max(length, Number(index) + 1);
  }
  return `layout(location = 0) out vec4 ${FRAG_DATA}[${length || 'gl_MaxDrawBuffers'}];`;
}

/** Rewrites the words of a GLSL ES 1.00 shader as 3.00 has them. */
export function translate100(source: Source, kind: StageKind): Stage {
  const renamed = findClashes(source.text);
  const prelude = [...renamed].flatMap((name) => forwardToBuiltIn(name, standIn(name)));
  const words = new Map([
    ['__VERSION__', '100'],
    ['gl_MaxVaryingVectors', 'gl_MaxFragmentInputVectors'],
  ]);
  for (const name of renamed) words.set(name, standIn(name));

  if (kind === 'vertex') {
    words.set('attribute', 'in').set('varying', 'out');
  } else {
    words.set('varying', 'in').set('gl_FragDepthEXT', 'gl_FragDepth');
    if (/\bgl_FragData\b/.test(source.text)) {
      words.set('gl_FragData', FRAG_DATA).set('gl_FragColor', `${FRAG_DATA}[0]`);
      prelude.push(declareFragData(source.text));
    } else if (/\bgl_FragColor\b/.test(source.text)) {
      words.set('gl_FragColor', FRAG_COLOR);
      prelude.push(`out vec4 ${FRAG_COLOR};`);
    }
    // 1.00 wants invariance declared in both stages, and 3.00 in the vertex stage only.
    source = replace(
      source,
      /^ *# *pragma.*|\binvariant\b(?:\s+(?=varying\b)|[\w\s,]*;?)/gm,
      () => '',
    );
  }

  const translated = replace(source, WORDS, ([word]) =>
    LOOKUP.test(word) ? word.replace(LOOKUP, 'texture$1') : words.get(word),
  );
  return { ...prepend(translated, prelude.join('\n')), renamed };
}
