import { dropDeadBranches } from './dead-branches.js';
import { GLSL_100, looksLike100, mayBe100 } from './dialect.js';
import { generated, join, replace } from './edit.js';
import { WORDS } from './names.js';
import { countLineEnds, mistakeAt, type Source, type Stage, type StageKind } from './source.js';
import { CORE_EXTENSIONS } from './vocabulary.js';

const TYPES_WITH_PRECISION = ['int', 'sampler2D', 'samplerCube'];
/** The types that 3.00 gives no default precision, in at least one stage. */
const TYPES_WITHOUT_PRECISION = [
  'float',
  ...['3D', '2DArray', '2DShadow', 'CubeShadow', '2DArrayShadow'].map((shape) => `sampler${shape}`),
  ...['2D', '3D', 'Cube', '2DArray'].flatMap((shape) => [`isampler${shape}`, `usampler${shape}`]),
];

interface Header {
  version?: string;
  extensions: Source[];
  body: Source;
}

/** Takes out the directives that must come before all else, and `#line`, which would mislead logs. */
function splitHeader(source: Source): Header {
  const extensions: Source[] = [];
  const firstIf = source.text.search(/^ *# *if/m);
  let version: string | undefined;
  let [line, offset] = [0, 0];
  const body = replace(source, /^ *# *(version|extension|line)\b(.*)/gm, (match) => {
    const { 0: text, 1: directive, 2: argument, index } = match;
    line += countLineEnds(source.text.slice(offset, index));
    offset = index;
    const origin = source.origins[line];
    if (directive === 'version') {
      version ??= argument.trim().replace(/ +/g, ' ');
      if (version !== '100' && version !== '300 es') {
        throw mistakeAt('glsl-compile', origin, 'expected #version 300 es, #version 100 or none.');
      }
    } else if (directive === 'extension' && !CORE_EXTENSIONS.test(argument.split(':')[0].trim())) {
      // Moved out of an #if, a demand could fail on a device that the #if was there to spare.
      const mayBeOptional = firstIf >= 0 && firstIf < index;
      const moved = mayBeOptional ? text.replace(/\brequire\b/, 'enable') : text;
      extensions.push({ text: moved, origins: [origin] });
    }
    return '';
  });
  return { version, extensions, body };
}

/**
 * One author's shader as GLSL ES 3.00. `complete` adds what the shader's role needs; it sees 3.00
 * with no header, so it may put declarations first.
 */
export function prepareStage(
  source: Source,
  kind: StageKind,
  complete: (body: Stage) => Stage = (body) => body,
): Stage {
  const live = dropDeadBranches(source);
  const { version, extensions, body } = splitHeader(live);
  const isExact = version === '300 es';
  const is100 = version ? !isExact : looksLike100(body);
  const modern = replace(body, WORDS, ([word]) => {
    // GL_ES is a macro that is always 1, and names that start with GL_ cannot be defined.
    if (CORE_EXTENSIONS.test(word)) return 'GL_ES';
    // With one precision, a uniform that both stages declare always links.
    return !isExact && (word === 'lowp' || word === 'mediump') ? 'highp' : undefined;
  });
  // The reader of the source has waited for the translator, if it may be needed.
  const translate = mayBe100(live) && GLSL_100.present;
  const stage = translate
    ? translate(modern, { kind, is100, written: live }, complete)
    : complete({ ...modern, renamed: new Set() });
  const precisions = [...TYPES_WITHOUT_PRECISION, ...(isExact ? [] : TYPES_WITH_PRECISION)]
    .map((type) => `precision highp ${type};`)
    .join(' ');
  const parts = [generated('#version 300 es'), ...extensions, generated(precisions), stage];
  return { ...stage, ...join(parts) };
}
