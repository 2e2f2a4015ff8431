// What the auto script is told about its parts. elements/scripts/manifest.ts has the type.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** The keys that each folder adds to the registry, found by running them, each after its imports. */
export async function registeredKeys(modulesFolder, orderedFolders) {
  const run = (module) => import(pathToFileURL(join(modulesFolder, module)));
  const { registry } = await run('src/extensions/registry.js');
  const allKeys = () =>
    Object.values(registry).flatMap((point) => [...point.keys()].map((name) => point.keyOf(name)));
  await run('elements/base.js');
  const keys = new Map();
  for (const { name, module } of orderedFolders) {
    const before = new Set(allKeys());
    await run(module);
    keys.set(
      name,
      allKeys().filter((key) => !before.has(key)),
    );
  }
  return keys;
}

export const partList = (parts, keys) =>
  parts.map((part, index) => [
    part.name,
    [...part.needs].map((needed) => parts.indexOf(needed)),
    ...(index && part.features.length
      ? [part.features.flatMap((name) => [`part:${name}`, ...(keys.get(name) ?? [])]).join(' ')]
      : []),
  ]);
