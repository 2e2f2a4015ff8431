// Reads the tag declarations from the source, as plain facts for the generators.
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { scripts } from '../../rollup.config.js';
import { fromRoot } from '../lib/paths.js';
import { classSyntax, documentedMembers, widgetsOf } from './widgets.js';

/** The core comes first, so that each tag is credited to the smallest script that has it. */
const coreFirst = scripts.toSorted((a, b) => (b.entry === 'core') - (a.entry === 'core'));

const loader = `
  import { registry } from './src/extensions/registry.js';
  import { canvasTag } from './elements/canvas/canvas-tag.js';
  export { codes } from './src/diagnostics/codes.js';
  export const tagsByScript = [];
  export const exportsByScript = [];
  const note = () => tagsByScript.push([canvasTag, ...registry.tags.values(), ...registry.modules.keys()]);
  export const { modules } = registry;
  ${coreFirst.map(({ entry }) => `exportsByScript.push(await import('./elements/${entry}.js')); note();`).join('\n')}`;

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

function exampleOf(name) {
  const path = fromRoot(`docs/examples/${name}.html`);
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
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
    readable: tag.readable,
    script,
    attributes: tag.attributes.map(attributeFacts),
    members:
      tag.name === 'shader-canvas'
        ? documentedMembers(['ShaderCanvas', 'ShaderCanvasMembers'].flatMap(classSyntax))
        : members,
    events: Object.entries(tag.events ?? {}).map(([name, { doc }]) => ({ name, doc })),
    example: exampleOf(tag.name),
  };
}

/** A module that comes with a script, as if it had been declared as a tag. */
const moduleTag = (name, { summary, attributes }) => ({
  name,
  summary,
  kind: 'module',
  attributes: Object.entries(attributes).map(([name, { label, options, ...rest }]) => ({
    ...rest,
    name,
    key: name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
    type: { label: label ?? (options ? 'a keyword' : 'anything'), options },
  })),
});

export async function readDeclarations() {
  const { tagsByScript, exportsByScript, codes, modules } = await importSource();
  const scriptOf = (tag) => coreFirst[tagsByScript.findIndex((tags) => tags.includes(tag))];
  const widgets = coreFirst
    .flatMap((script, i) =>
      /^(core|index)$/.test(script.entry) ? [] : widgetsOf(script, exportsByScript[i]),
    )
    .map((widget) => ({ ...widget, example: exampleOf(widget.name) }));
  const tags = tagsByScript
    .at(-1)
    .map((tag) =>
      tagFacts(modules.has(tag) ? moduleTag(tag, modules.get(tag)) : tag, scriptOf(tag)),
    );
  return { tags, widgets, codes };
}
