import { Mistake } from '../diagnostics/mistake.js';
import { closest } from '../diagnostics/suggest.js';
import { authorName, isGenerated, WORDS } from './names.js';
import { describeAt, type Origin, type Stage } from './source.js';
import { COMMON_FUNCTIONS, NEW_IN_300 } from './vocabulary.js';

const MOST_ERRORS = 3;
const LONGEST_PROBLEM = 300;

/** ANGLE and WebKit write `ERROR: 0:3: …`, and Mesa writes `0:3(7): error: …`. */
const ERROR =
  /^(?:ERROR: (?:-?\d+:(-?\d+|\? ?): )?|\d+:(\d+)\(\d+\): (?:preprocessor )?error: )(.*)/gm;
const UNKNOWN_NAME = /undeclared|no matching (overloaded )?function|no function with name/;
const TOO_MANY_UNIFORMS =
  /too many (\w+ shader )?(default )?uniform(s| components| block components)|MAX_\w{1,12}_UNIFORM_(VECTORS|COMPONENTS)/i;
const COMMON_VARIABLES = [
  'gl_Position',
  'gl_PointSize',
  'gl_PointCoord',
  'gl_FragCoord',
  'gl_FragColor',
  'gl_VertexID',
  'gl_InstanceID',
];

/** Some drivers end a log with a NUL. */
const tidy = (text: string): string =>
  authorName(text.replaceAll('\0', '').trim()).slice(0, LONGEST_PROBLEM);

function tooManyUniforms(log: string): Mistake | undefined {
  if (!TOO_MANY_UNIFORMS.test(log)) return undefined;
  return new Mistake(
    'limit',
    `the shader has more uniforms than this device takes. Put large arrays in a uniform block, filled by a <uniform-buffer>, or in a texture.\n${tidy(log)}`,
  );
}

function suggestName(problem: string, stage: Stage): string {
  const word = UNKNOWN_NAME.test(problem) && /['`](\w+)/.exec(problem)?.[1];
  if (!word) return '';
  const text = authorName(stage.text);
  // A function that exists was called with the wrong arguments, and is not misspelt.
  const defined = new RegExp(`\\b(?!return|else)\\w+ +${word} *\\(`).test(text);
  if (defined || COMMON_FUNCTIONS.includes(word) || NEW_IN_300.test(word)) return '';
  const known = [
    ...new Set(text.match(WORDS)),
    ...COMMON_FUNCTIONS,
    'texture',
    ...COMMON_VARIABLES,
  ];
  const best = closest(
    word,
    known.filter((name) => name !== word && !isGenerated(name)),
  );
  return best ? `. Did you mean "${best}"?` : '';
}

/** The first few errors of a failed compile, at the author's own lines. */
export function explainCompileLog(log: string, stage: Stage): Mistake {
  // One for each line, since the later ones mostly follow from the first.
  const errors = new Map<Origin | undefined, string>();
  for (const [, angleLine, mesaLine, text] of log.matchAll(ERROR)) {
    const line = Number(angleLine ?? mesaLine);
    let origin = stage.origins[line - 1];
    let problem = tidy(text).replace(
      /(when EXT_blend_func\w+ extension is not enabled, )?must explicitly specify all locations.*/,
      'with several outputs, give each its place, as in layout(location = 0) out vec4 color;',
    );
    if (!origin && line > 0 && problem.includes('syntax error')) {
      // The parser ran on into generated code, or off the end.
      origin = stage.origins
        .slice(0, line)
        .filter((earlier) => earlier?.text.trim())
        .pop();
      problem = 'the source ends too soon. Is a } or a ; missing?';
    }
    const isFollowOn = errors.size && (!origin || errors.has(origin));
    if (!isFollowOn) errors.set(origin, problem + suggestName(problem, stage));
    if (errors.size === MOST_ERRORS) break;
  }
  const message = Array.from(errors, ([origin, problem]) => describeAt(origin, problem)).join('\n');
  return (
    tooManyUniforms(log) ??
    new Mistake('glsl-compile', message || `the shader does not compile. ${tidy(log)}`.trim(), {
      line: [...errors.keys()].find(Boolean)?.line,
    })
  );
}

export const explainLinkLog = (log: string): Mistake =>
  tooManyUniforms(log) ??
  new Mistake('glsl-link', `the shaders do not fit together. ${tidy(log)}`.trim());
