import { existsSync, readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';

/** The entry points and each folder's index. package.json's `sideEffects` says the same of dist/. */
const HAS_SIDE_EFFECTS = /^elements\/(scripts\/)?[^/]+$|^elements\/.*\/index\.js$/;

/** Reads the modules that tsc has put in a folder, with the maps that lead back to the TypeScript. */
export const compiledModules = (modulesFolder) => ({
  name: 'compiled-modules',
  load(id) {
    if (!id.startsWith(modulesFolder)) return null;
    const hasSideEffects = HAS_SIDE_EFFECTS.test(relative(modulesFolder, id).replaceAll(sep, '/'));
    return {
      code: readFileSync(id, 'utf8'),
      map: existsSync(`${id}.map`) ? readFileSync(`${id}.map`, 'utf8') : null,
      moduleSideEffects: hasSideEffects,
      meta: { hasSideEffects },
    };
  },
});
