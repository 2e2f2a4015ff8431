import { createHash } from 'node:crypto';
import { basename, join } from 'node:path';
import { decode } from '@jridgewell/sourcemap-codec';
import { rollup } from 'rollup';
import { minify } from 'terser';
import { bundleOptions, entryOf, minifyOptions } from '../../rollup.config.js';
import { partWrapper, scriptWrapper } from './classic-format.js';
import { folders } from './folders.js';
import { licenceNotices, modulesIn } from './licence-notices.js';
import { partList, registeredKeys } from './manifest.js';
import { keysOf, sizedPages } from './sized-pages.js';
import { splitParts } from './split-parts.js';
import { statementGraph } from './statement-graph.js';

/** One rollup chunk with all of a script and its parts, and what rollup knows of each module. */
async function bundled(modulesFolder, script, newNames) {
  const moduleInfo = new Map();
  const noteModules = {
    name: 'note-modules',
    buildEnd() {
      for (const id of this.getModuleIds()) moduleInfo.set(id, this.getModuleInfo(id));
    },
  };
  const options = bundleOptions(modulesFolder, script, newNames);
  const bundle = await rollup({ ...options, plugins: [...options.plugins, noteModules] });
  const { output } = await bundle.generate(options.output);
  await bundle.close();
  return { chunk: output[0], moduleInfo };
}

/** The one file of a script without parts: its name, the text around it, and its lines of the chunk. */
function wholeScript(modulesFolder, script, { chunk, moduleInfo }) {
  const held = folders.filter(({ module }) => moduleInfo.has(join(modulesFolder, module)));
  const manifest = { folders: held.map(({ name }) => name) };
  const wrapper = scriptWrapper(script, licenceNotices(modulesIn(chunk)), manifest);
  return [{ fileName: script.file, wrapper, lines: [...chunk.code.split('\n').keys()] }];
}

/** Like code compresses best side by side, and functions, being hoisted, can stand anywhere. */
const inOrder = (a, b) => a.isHoisted - b.isHoisted || a.start - b.start;

function linesOf(nodes) {
  const statements = nodes.filter(({ lines }) => lines);
  const lines = new Set();
  for (const {
    lines: { first, last },
  } of statements.sort(inOrder))
    for (let line = first; line <= last; line++) lines.add(line);
  return [...lines];
}

/** Writes `const` as `let`, so that the minifier can join more declarations. Nothing moves. */
const oneKeyword = (code) =>
  code.replace(/^( *(?:for \()?)const (?=[\w$]+ (=|of) |[[{])/gm, '$1let   ');

/** Gives each part its `exports`, and its `imports` from each of the parts that it needs. */
function link(parts) {
  const partOf = new Map(parts.flatMap((part) => part.nodes.map((node) => [node, part])));
  const usedBy = (part) => [...new Map(part.nodes.flatMap(({ uses }) => [...uses]))];
  // In the order of their declarations, in which the minifier also names them.
  const shared = new Map(
    parts
      .flatMap((part) => usedBy(part).filter(([, declaration]) => partOf.get(declaration) !== part))
      .sort(([, a], [, b]) => inOrder(a, b)),
  );
  for (const part of parts) {
    const used = new Set(usedBy(part).map(([name]) => name));
    part.exports = [...shared.keys()].filter((name) => partOf.get(shared.get(name)) === part);
    part.imports = [...part.needs].map((needed) =>
      [...needed.exports.entries()].filter(([, name]) => used.has(name)),
    );
  }
}

/** As `wholeScript`, for the auto script and each of its parts. */
async function scriptAndParts(modulesFolder, script, { chunk, moduleInfo }) {
  const keys = await registeredKeys(modulesFolder, moduleInfo);
  const { modules } = statementGraph(chunk, moduleInfo);
  const rootOf = ({ module }) => modules.get(join(modulesFolder, module));
  // A folder that registers nothing only serves other folders.
  const wanted = script.parts.filter(({ name }) => keys.get(name)?.length !== 0);
  const roots = new Map(wanted.map((part) => [part.name, rootOf(part)]));
  const commonPages = sizedPages.map((page) =>
    [...roots.keys()].filter((name) => keys.get(name)?.some((key) => keysOf(page).includes(key))),
  );
  const parts = splitParts(modules.get(entryOf(script)), roots, commonPages);
  link(parts);

  const list = partList(parts, keys);
  const contents = JSON.stringify([chunk.code, list, parts.map(({ exports }) => exports)]);
  const version = createHash('sha256').update(contents).digest('hex').slice(0, 8);
  const manifest = { folders: parts[0].features, version, parts: list };
  return parts.map(({ name, nodes, imports, exports, needs, features }, index) => {
    const moduleIds = nodes.flatMap(({ moduleId, size }) => (size ? moduleId : []));
    const notices = licenceNotices(moduleIds, { isPart: index > 0, hasParts: !index });
    return {
      fileName: index ? `parts/${name}.js` : script.file,
      wrapper: index
        ? partWrapper(`${version}/${name}`, notices, imports, exports)
        : scriptWrapper(script, notices, manifest, exports),
      lines: linesOf(nodes),
      needs: [...needs].map((needed) => parts.indexOf(needed)),
      features,
      keys: features.flatMap((feature) => keys.get(feature) ?? []),
    };
  });
}

/**
 * The files of a classic script: itself first, then any parts. Each has a `fileName`, its `code`
 * and its `map`. A part also has its `features`, the `keys` that they register, and the files that it `needs`, by index.
 */
export async function classicScript(modulesFolder, script, { isReadable, newNames } = {}) {
  const bundle = await bundled(modulesFolder, script, newNames);
  const { code, map } = bundle.chunk;
  const [allLines, mappings] = [
    (script.parts ? oneKeyword(code) : code).split('\n'),
    decode(map.mappings),
  ];
  const files = await (script.parts ? scriptAndParts : wholeScript)(modulesFolder, script, bundle);
  return Promise.all(
    files.map(async ({ wrapper: [before, after], lines, ...file }) => {
      const code = [before, ...lines.map((line) => allLines[line]), after].join('\n');
      if (isReadable) return { ...file, code };
      const up = file.fileName.includes('/') ? '../' : '';
      const content = {
        ...map,
        sources: map.sources.map((source) => up + source),
        mappings: [
          ...before.split('\n').map(() => []),
          ...lines.map((line) => mappings[line] ?? []),
        ],
      };
      const sourceMap = { content, url: `${basename(file.fileName)}.map`, includeSources: true };
      return { ...file, ...(await minify(code, { ...minifyOptions(), sourceMap })) };
    }),
  );
}
