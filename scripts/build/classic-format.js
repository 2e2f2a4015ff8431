import { basename } from 'node:path';
import MagicString from 'magic-string';
import { licenceNotices } from './licence-notices.js';
import { manifestOf } from './manifest.js';
import { withMap } from './rewrite.js';

/**
 * Each script and part leaves its function here. `<live-example>` copies their text into its frames
 * and downloads, since a file:// page can read a script no other way. So the licences stand inside.
 */
const SCRIPTS = `(globalThis[Symbol.for('shader-elements.scripts')] ??= {})`;

/** Takes the imports and exports out of a chunk, and gives each as pairs of outer and local names. */
function unlink(edited, { body }) {
  const imports = new Map();
  const exports = new Map();
  for (const { type, start, end, source, specifiers } of body) {
    if (type === 'ImportDeclaration') {
      const names = specifiers.map(({ imported, local }) => [imported.name, local.name]);
      imports.set(basename(source.value), names);
    } else if (type === 'ExportNamedDeclaration' && !source) {
      for (const { exported, local } of specifiers) exports.set(exported.name, local.name);
    } else continue;
    edited.remove(start, end);
  }
  return { imports, exports };
}

/** Parts hand their exports over as a list, in this order, which takes no names. */
const exportOrder = ({ exports }) => exports.toSorted();
const exportList = (chunk, exports) => `[${exportOrder(chunk).map((name) => exports.get(name))}]`;

function wrapScript({ entry, yieldsTo = [] }, chunk, { exports }, manifest) {
  const shared = manifest.parts ? `shared: () => ${exportList(chunk, exports)}` : '';
  // Rollup gives names of one or two characters to what is exported only for the parts.
  const members = [...exports].flatMap(([name, local]) =>
    name.length > 2 ? `${name}: ${local}` : [],
  );
  return [
    `(function shaderElementsScript() { 'use strict'; ${licenceNotices(chunk)}
     const allScripts = ${SCRIPTS};
     if (${yieldsTo.map((other) => `allScripts['${other}']`).join(' || ') || false}) return;
     allScripts['${entry}'] = shaderElementsScript;
     const MANIFEST = { ...${JSON.stringify(manifest)}, ${shared} };`,
    `Object.assign(globalThis.ShaderElements ??= {}, { ${members} }); }).call(globalThis);`,
  ];
}

function wrapPart(chunk, chunks, { imports, exports }, { version }) {
  const parameters = chunk.imports.map((file) => {
    const order = exportOrder(chunks[file]);
    const names = imports.get(basename(file)) ?? [];
    return `{ ${names.map(([name, local]) => `${order.indexOf(name)}: ${local}`)} }`;
  });
  return [
    `${SCRIPTS}['${version}/${basename(chunk.fileName, '.js')}'] = function (...imported) {
     ${licenceNotices(chunk, { isPart: true })}
     return (function () { 'use strict'; const [${parameters}] = imported;`,
    `return ${exportList(chunk, exports)}; })(); };`,
  ];
}

/** A rollup output plugin that makes a classic script of the entry's chunk, and parts of the others. */
export function classicFormat(script, modulesFolder) {
  let manifest;
  return {
    name: 'classic-format',
    async renderChunk(code, chunk, _, { chunks }) {
      const main = chunks[script.file];
      manifest ??= manifestOf(main, chunks, modulesFolder);
      const edited = new MagicString(code);
      const links = unlink(edited, this.parse(code));
      for (const local of links.exports.values()) {
        // Parts get the value that an export has at the start, and would miss a later one.
        if (new RegExp(`^let ${local.replaceAll('$', '\\$')}\\b(?! = class)`, 'm').test(code))
          this.error(`Export a function that gives "${local}", since it can change.`);
      }
      const [before, after] =
        chunk.fileName === main.fileName
          ? wrapScript(script, chunk, links, await manifest)
          : wrapPart(chunk, chunks, links, await manifest);
      return withMap(edited.prepend(`${before}\n`).append(`\n${after}`));
    },
  };
}
