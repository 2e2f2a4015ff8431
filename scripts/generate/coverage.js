import idl from '@webref/idl';
import { code, page, table, tagLink } from './markdown.js';
import { automatic, unneeded } from './unclaimed-methods.js';

/** The methods of `WebGL2RenderingContext`, from the specifications' own IDL. */
export async function webgl2Methods() {
  const { webgl1, webgl2 } = await idl.listAll();
  const definitions = [...(await webgl1.parse()), ...(await webgl2.parse())];
  const context = 'WebGL2RenderingContext';
  const mixins = definitions
    .filter(({ target }) => target === context)
    .map((each) => each.includes);
  const operations = definitions
    .filter(({ name }) => [context, ...mixins].includes(name))
    .flatMap(({ members }) => members.filter(({ type }) => type === 'operation'));
  return [...new Set(operations.map(({ name }) => name))].sort();
}

const byMethod = (reasons, prefix = '') =>
  Object.entries(reasons).flatMap(([reason, methods]) =>
    methods.split(' ').map((method) => [method, prefix + reason]),
  );

export const reasons = new Map([...byMethod(automatic, 'Automatic. '), ...byMethod(unneeded)]);

export const coreTagsCalling = (tags, method) =>
  tags.filter(({ script, calls }) => script.entry === 'core' && calls.includes(method));

export async function coverage({ tags }) {
  const rows = (await webgl2Methods()).map((method) => [
    code(method),
    coreTagsCalling(tags, method)
      .map(({ name }) => tagLink(name, 'reference.md'))
      .join(', '),
    reasons.get(method),
  ]);
  const claimed = rows.filter(([, callers]) => callers).length;
  const made = byMethod(automatic).length;
  return page(
    'the tag declarations, @webref/idl and scripts/generate/unclaimed-methods.js',
    '# WebGL2 coverage',
    `\`WebGL2RenderingContext\` has ${rows.length} methods. Core tags stand for ${claimed}, the engine calls ${made} more by itself, and ${rows.length - claimed - made} are never called. A test fails when a method is in neither column, and another when a tag's scenes do not make every call that it claims.`,
    table(['Method', 'Tag', 'Why no tag is needed'], rows),
  );
}
