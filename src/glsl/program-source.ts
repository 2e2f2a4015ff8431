import { findDeclarations, withQualifier } from './declarations.js';
import { generated } from './edit.js';
import { authorName } from './names.js';
import { completePass, SHADERTOY } from './shader-pass.js';
import { passVertex } from './shader-pass.glsl.js';
import type { ProgramSource, Source, Stage } from './source.js';
import { prepareStage } from './stage.js';
import { wrapMain } from './wrap-main.js';

export type { ProgramSource, Stage };

const fixedStage = (text: string): Stage => ({ ...generated(text), renamed: new Set() });

function declaredNames({ text }: Source, storages: string[]): string[] {
  const declarations = findDeclarations(text);
  return storages
    .flatMap((storage) => withQualifier(declarations, storage))
    .flatMap(({ type, members, variables }) => [
      ...(members.length ? [type, ...members] : []),
      ...variables.map(({ name }) => name),
    ]);
}

/** `written` is searched for names too, since it still has the dead arms of each `#if`. */
function describe(
  vertex: Stage,
  fragment: Stage,
  written: { vertex?: Source; fragment?: Source },
): ProgramSource {
  const names = [
    ...declaredNames(written.vertex ?? vertex, ['uniform', 'in', 'attribute']),
    ...declaredNames(written.fragment ?? fragment, ['uniform']),
    ...declaredNames(fragment, ['uniform']).map(authorName),
  ];
  const outputs = withQualifier(findDeclarations(fragment.text), 'out').flatMap(
    ({ type, variables }) => {
      const base = /^u(int|vec)/.test(type) ? 'uint' : /^i(nt|vec)/.test(type) ? 'int' : 'float';
      return variables.map(({ name }) => ({ name, base }) as const);
    },
  );
  return {
    vertex,
    fragment,
    declared: new Set(names.filter((name) => name !== 'se_opaque')),
    outputs,
    mayDiscard: /\bdiscard\b/.test(fragment.text),
  };
}

/** With no `fragment`, the program writes no colour, as for transform feedback or depth alone. */
export const prepareProgram = (vertex: Source, fragment: Source | undefined): ProgramSource =>
  describe(
    // The size of a point is undefined until it is written, and devices differ.
    prepareStage(vertex, 'vertex', (body) => wrapMain(body, 'gl_PointSize = 1.0;')),
    fragment ? prepareStage(fragment, 'fragment') : fixedStage('#version 300 es\nvoid main() {}'),
    { vertex, fragment },
  );

/** `channelTypes` gives the sampler type of each Shadertoy channel that is not a `sampler2D`. */
export const prepareShaderPass = (
  fragment: Source,
  channelTypes: Record<string, string> = {},
): ProgramSource =>
  describe(
    fixedStage(passVertex),
    prepareStage(fragment, 'fragment', (body) =>
      // The reader of the source has waited for this, if it is needed.
      completePass(SHADERTOY.present?.(body, channelTypes) ?? body),
    ),
    { fragment },
  );
