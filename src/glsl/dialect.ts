import { Service } from '../extensions/registry.js';
import { findDeclarations, globalNames, withQualifier } from './declarations.js';
import { WORDS } from './names.js';
import type { Source, Stage, StageKind } from './source.js';
import { COMMON_FUNCTIONS, NEW_IN_300 } from './vocabulary.js';

/** Rewrites as GLSL ES 3.00 a body that may be 1.00, with `complete` applied on the way. */
export type Translate100 = (
  body: Source,
  facts: { kind: StageKind; is100: boolean; written: Source },
  complete: (body: Stage) => Stage,
) => Stage;

export const GLSL_100 = new Service<Translate100>('glsl-100', 'GLSL ES 1.00 needs');

const MARKS =
  /\b(gl_Frag(Color|Data|DepthEXT)|attribute|varying)\b|\btexture(2D|Cube)(Proj)?(Lod|Grad)?(EXT)?\s*\(/;
const RARER_FUNCTIONS = /^(faceforward|matrixCompMult|(less|greater)Than(Equal)?|equal|notEqual)$/;
const SHADERTOY_UNIFORM = /^i[A-Z]/;

/** Whether a source has a word that only 1.00 has. */
export const looksLike100 = ({ text }: Source): boolean => MARKS.test(text);

/** Whether the initialiser of a global names a uniform: one that is declared, or one that `implied` matches. */
export function startsFromUniform({ text }: Source, implied?: RegExp): boolean {
  const declarations = findDeclarations(text);
  const uniforms = new Set(globalNames(withQualifier(declarations, 'uniform')));
  return declarations.some(({ variables }) =>
    variables.some(({ equals, end }) =>
      text
        .slice(equals ?? end, end)
        .match(WORDS)
        ?.some((word) => uniforms.has(word) || implied?.test(word)),
    ),
  );
}

function mayOverload({ text }: Source): boolean {
  for (const [, before, name] of text.matchAll(/\b(\w+)[\s\\]+(?=(\w+)[\s\\]*\()/g)) {
    const isBuiltIn =
      COMMON_FUNCTIONS.includes(name) || RARER_FUNCTIONS.test(name) || NEW_IN_300.test(name);
    if (isBuiltIn && before !== 'return') return true;
  }
  return false;
}

/**
 * False only if the translator would have nothing to do, so that most pages never load it. A source
 * with no version may be 1.00 though none of its words say so, as on the early Shadertoy.
 */
export function mayBe100(source: Source): boolean {
  const version = /^ *# *version +(\d+)/m.exec(source.text)?.[1];
  if (version) return version === '100';
  return (
    looksLike100(source) || mayOverload(source) || startsFromUniform(source, SHADERTOY_UNIFORM)
  );
}
