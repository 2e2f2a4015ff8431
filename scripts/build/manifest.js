// What the auto script is told about its parts. elements/scripts/manifest.ts has the type.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { folders } from './folders.js';
import { withNeeds } from './statement-graph.js';

/** The folders, each after those that it imports. */
function orderedFolders(modulesFolder, moduleInfo) {
  const nodes = new Map([...moduleInfo.keys()].map((id) => [id, { id }]));
  for (const [id, node] of nodes)
    node.needs = moduleInfo.get(id).importedIds.map((each) => nodes.get(each));
  return withNeeds(nodes.values()).flatMap(({ id }) =>
    folders.filter(({ module }) => join(modulesFolder, module) === id),
  );
}

/** The keys that each folder adds to the registry, found by running them in turn. */
export async function registeredKeys(modulesFolder, moduleInfo) {
  const run = (module) => import(pathToFileURL(join(modulesFolder, module)));
  const { registry } = await run('src/extensions/registry.js');
  const allKeys = () =>
    Object.values(registry).flatMap((point) => [...point.keys()].map((name) => point.keyOf(name)));
  await run('elements/canvas/index.js');
  const keys = new Map();
  for (const { name, module } of orderedFolders(modulesFolder, moduleInfo)) {
    const before = new Set(allKeys());
    await run(module);
    keys.set(
      name,
      allKeys().filter((key) => !before.has(key)),
    );
  }
  return keys;
}

/** Every byte counts here, so it leaves out what the loader can take for granted. */
export const partList = ([, ...parts], keys) =>
  parts
    .map(({ name, needs, features }) => {
      const held = features.flatMap((feature) => [
        ...(feature === name ? [] : [`part:${feature}`]),
        ...(keys.get(feature) ?? []),
      ]);
      const imports = [...needs].slice(1).map((part) => parts.indexOf(part));
      return [name, ...imports, ...shortened(held, name)].join(' ');
    })
    .join();

/** A key leaves out its kind if that is the last one's, and its name if that is the part's. */
const shortened = (keys, part) =>
  keys
    .map((key) => key.split(':'))
    .map(([kind, name], index, all) =>
      kind === all[index - 1]?.[0] ? name : `${kind}:${name === part ? '' : name}`,
    );
