// Reads the tag declarations from the source, as plain facts for the generators.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import ts from 'typescript';
import { scripts } from '../../rollup.config.js';
import { fromRoot } from '../lib/paths.js';

/** The core comes first, so that each tag is credited to the smallest script that has it. */
const coreFirst = scripts.toSorted((a, b) => (b.entry === 'core') - (a.entry === 'core'));

const loader = `
  import { registeredTags } from './elements/scene-element.js';
  import { canvasTag } from './elements/canvas/canvas-tag.js';
  export { codes } from './src/diagnostics/codes.js';
  export const tagsByScript = [];
  const note = () => tagsByScript.push([canvasTag, ...registeredTags.values()]);
  ${coreFirst.map(({ entry }) => `await import('./elements/${entry}.js'); note();`).join('\n')}`;

async function importSource() {
  mkdirSync(fromRoot('.cache'), { recursive: true });
  const outfile = fromRoot(`.cache/declarations-${process.pid}.mjs`);
  const stdin = { contents: loader, resolveDir: fromRoot() };
  await build({ stdin, outfile, bundle: true, format: 'esm', packages: 'external' });
  try {
    return await import(pathToFileURL(outfile));
  } finally {
    rmSync(outfile);
  }
}

/** The members of the class `ShaderCanvas`, and of the interfaces by which other files add to it. */
function canvasSyntax() {
  const members = [];
  function visit(node) {
    if (node.members && node.name?.text === 'ShaderCanvas') members.push(...node.members);
    else ts.forEachChild(node, visit);
  }
  const paths = readdirSync(fromRoot('elements'), { recursive: true }).sort();
  for (const path of paths.filter((each) => each.endsWith('.ts'))) {
    const text = readFileSync(fromRoot(`elements/${path}`), 'utf8');
    if (/(class|interface) ShaderCanvas\b/.test(text))
      visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true));
  }
  return members;
}

/** The documented methods and getters of the canvas's class, in the form of a tag's `members`. */
function canvasMembers() {
  return canvasSyntax().flatMap((member) => {
    const doc = ts.getTextOfJSDocComment(member.jsDoc?.[0].comment)?.replace(/\s+/g, ' ');
    if (!doc || !ts.isIdentifier(member.name)) return [];
    const name = member.name.text;
    // Lit makes the property out of this method.
    if (name === 'getUpdateComplete') return [{ name: 'updateComplete', doc, isMethod: false }];
    if (ts.getCombinedModifierFlags(member) & ts.ModifierFlags.NonPublicAccessibilityModifier)
      return [];
    return [
      { name, doc, isMethod: ts.isMethodDeclaration(member) || ts.isMethodSignature(member) },
    ];
  });
}

const isPlain = (value) =>
  [value].flat().every((each) => /string|number|boolean/.test(typeof each));

const attributeFacts = ({ name, key, doc, type, default: fallback, propertyOnly }) => ({
  name,
  key,
  doc,
  propertyOnly,
  label: type.label,
  isBoolean: type.options?.[0] === 'true',
  options: type.options?.[0] === 'true' ? undefined : type.options,
  default: (isPlain(fallback) && [fallback].flat().join(' ')) || undefined,
});

function tagFacts(tag, script) {
  const example = fromRoot(`docs/examples/${tag.name}.html`);
  const members = Object.entries(tag.members ?? {}).map(([name, { doc, call }]) => ({
    name,
    doc,
    isMethod: Boolean(call),
  }));
  return {
    name: tag.name,
    typeName: tag.name.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase()),
    summary: tag.summary,
    kind: tag.kind,
    within: tag.within,
    text: tag.text,
    calls: tag.calls ?? [],
    script,
    attributes: tag.attributes.map(attributeFacts),
    members: tag.name === 'shader-canvas' ? canvasMembers() : members,
    events: Object.entries(tag.events ?? {}).map(([name, { doc }]) => ({ name, doc })),
    example: existsSync(example) ? readFileSync(example, 'utf8') : undefined,
  };
}

export async function readDeclarations() {
  const { tagsByScript, codes } = await importSource();
  const scriptOf = (tag) => coreFirst[tagsByScript.findIndex((tags) => tags.includes(tag))];
  return { tags: tagsByScript.at(-1).map((tag) => tagFacts(tag, scriptOf(tag))), codes };
}
