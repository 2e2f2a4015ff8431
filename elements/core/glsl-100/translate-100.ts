import { prepend, replace } from '../../../src/glsl/edit.js';
import { standIn, WORDS } from '../../../src/glsl/names.js';
import type { Source, Stage, StageKind } from '../../../src/glsl/source.js';
import { Tokens } from '../../../src/glsl/tokens.js';
import { NEW_IN_300 } from '../../../src/glsl/vocabulary.js';
import { hasMain, wrapMain } from '../../../src/glsl/wrap-main.js';
import { dropConstantSequences } from './constants.js';
import { nestFunctionBodies } from './parameter-scopes.js';
import { fixSamplerIndices } from './sampler-indices.js';

const LOOKUP = /^texture(?:2D|Cube)((?:Proj)?(?:Lod|Grad)?)(?:EXT)?$/;

const OUTPUTS = standIn('gl_FragData', 1);
/** WebGL names no more. */
const MOST_DRAW_BUFFERS = 16;

/**
 * The names that the source declares and that 3.00 would refuse. Names that it only uses are left
 * alone, so that a mix such as `gl_FragColor = texture(…)` works too.
 */
function findClashes(text: string): Set<string> {
  const tokens = new Tokens(text);
  const { words } = tokens;
  return new Set(
    words.filter((word, at) => {
      if (!NEW_IN_300.test(word)) return false;
      const [before, after] = [words[at - 1], words[at + 1]];
      const isListed = (before === ',' || before === '}') && ',;=[)'.includes(after);
      return before === 'struct' || before === 'define' || tokens.isDeclared(at) || isListed;
    }),
  );
}

/** How many of `gl_FragData` are written, or NaN if an index is not a plain number. */
function countFragData(text: string): number {
  let length = 1;
  for (const [, index] of text.matchAll(/\bgl_FragData\b(?:\s*\[\s*(\d+)\s*\])?/g)) {
    length = Math.max(length, Number(index) + 1);
  }
  return length;
}

/** Copies a value to every draw buffer after `main`. 3.00 takes only constants as their indices. */
function writeAllBuffers(source: Source, valueAt: (index: string) => string): Source {
  const copies = Array.from({ length: MOST_DRAW_BUFFERS }, (_, i) => {
    const index = `${i} % gl_MaxDrawBuffers`;
    return `${OUTPUTS}[${index}] = ${valueAt(index)};`;
  });
  const declaration = `layout(location = 0) out vec4 ${OUTPUTS}[gl_MaxDrawBuffers];`;
  return prepend(wrapMain(source, '', copies.join(' ')), declaration);
}

/** Declares what stands for `gl_FragColor` and `gl_FragData`. */
function declareOutputs(source: Source, broadcasts: boolean): Source {
  const { text } = source;
  if (/\bgl_FragData\b/.test(text)) {
    const count = countFragData(text);
    source = replace(source, /\bgl_FragColor\b/g, () => 'gl_FragData[0]');
    if (count || !hasMain(source))
      return prepend(
        source,
        `layout(location = 0) out vec4 gl_FragData[${count || 'gl_MaxDrawBuffers'}];`,
      );
    source = prepend(source, 'vec4 gl_FragData[gl_MaxDrawBuffers];');
    return writeAllBuffers(source, (index) => `gl_FragData[${index}]`);
  }
  if (!/\bgl_FragColor\b/.test(text)) return source;
  return broadcasts && hasMain(source)
    ? writeAllBuffers(prepend(source, 'vec4 gl_FragColor;'), () => 'gl_FragColor')
    : prepend(source, 'out vec4 gl_FragColor;');
}

/**
 * Rewrites a GLSL ES 1.00 shader as 3.00 has it. With `broadcasts`, as under `GL_EXT_draw_buffers`,
 * `gl_FragColor` goes to every draw buffer.
 */
export function translate100(source: Source, kind: StageKind, broadcasts: boolean): Stage {
  const renamed = findClashes(source.text);
  const words = new Map([
    ['__VERSION__', '100'],
    ['gl_MaxVaryingVectors', 'gl_MaxFragmentInputVectors'],
  ]);
  for (const name of renamed) words.set(name, standIn(name));

  if (kind === 'vertex') {
    words.set('attribute', 'in').set('varying', 'out');
  } else {
    words.set('varying', 'in').set('gl_FragDepthEXT', 'gl_FragDepth');
    // 1.00 wants invariance declared in both stages, and 3.00 in the vertex stage only.
    source = replace(
      source,
      /^ *# *pragma.*|\binvariant\b(?:\s+(?=varying\b)|[\w\s,]*;?)/gm,
      () => '',
    );
  }

  source = fixSamplerIndices(dropConstantSequences(nestFunctionBodies(source)));
  source = replace(source, WORDS, ([word]) =>
    LOOKUP.test(word) ? word.replace(LOOKUP, 'texture$1') : words.get(word),
  );
  if (kind === 'fragment')
    source = replace(declareOutputs(source, broadcasts), /\bgl_Frag(Color|Data)\b/g, ([word]) =>
      standIn(word),
    );
  return { ...source, renamed };
}
