// What a classic script is told about itself. elements/scripts/manifest.ts has the type.
import { createHash } from 'node:crypto';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { folders } from './folders.js';

const partName = ({ fileName }) => basename(fileName, '.js');

/** A chunk and all that it imports, each after its own imports. */
export function withImports(chunk, chunks, found = new Set()) {
  for (const file of chunk.imports) withImports(chunks[file], chunks, found);
  return found.add(chunk);
}

/** The keys that each folder adds to the registry, found by running them in the order given. */
async function registeredKeys(modulesFolder, orderedFolders) {
  const run = (module) => import(pathToFileURL(join(modulesFolder, module)));
  const { registry } = await run('src/extensions/registry.js');
  const allKeys = () =>
    Object.values(registry).flatMap((point) => [...point.keys()].map((name) => point.keyOf(name)));
  await run('elements/base.js');
  const keys = new Map();
  for (const { name, module } of orderedFolders) {
    const before = new Set(allKeys());
    await run(module);
    keys.set(name, [`part:${name}`, ...allKeys().filter((key) => !before.has(key))]);
  }
  return keys;
}

/** The manifest of the script `main`, whose parts are the rest of the rollup chunks. */
export async function manifestOf(main, chunks, modulesFolder) {
  const foldersIn = ({ moduleIds }) =>
    folders.filter(({ module }) => moduleIds.includes(join(modulesFolder, module)));
  const held = foldersIn(main).map(({ name }) => name);
  const found = new Set([main]);
  for (const chunk of Object.values(chunks)) withImports(chunk, chunks, found);
  if (found.size === 1) return { folders: held };

  const ordered = [...found];
  const keys = await registeredKeys(modulesFolder, ordered.slice(1).flatMap(foldersIn));
  const hash = createHash('sha256');
  const parts = ordered.map((chunk) => {
    hash.update(`${chunk.exports}${Object.values(chunk.modules).map(({ code }) => code)}`);
    const imports = chunk.imports.map((file) => ordered.indexOf(chunks[file]));
    if (chunk === main) return ['', imports];
    const own = foldersIn(chunk).flatMap(({ name }) => keys.get(name));
    if (partName(chunk) === 'extend') own.push('part:extend');
    return [partName(chunk), imports, ...(own.length ? [own.join(' ')] : [])];
  });
  return { folders: held, version: hash.digest('hex').slice(0, 8), parts };
}
