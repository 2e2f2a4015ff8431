import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Writes the module behind `shader-elements/<name>` for each folder: the base, and that folder. A
 * folder's entry.ts, if it has one, adds what the auto script would fetch for its tags on demand.
 */
export function writeFeatureEntries(modulesFolder, folders) {
  mkdirSync(join(modulesFolder, 'features'));
  for (const { name, module } of folders) {
    const entry = module.replace(/index\.js$/, 'entry.js');
    const own = existsSync(join(modulesFolder, entry)) ? entry : module;
    const text = `export * from '../elements/base-entry.js';\nimport '../${own}';\n`;
    for (const ending of ['js', 'd.ts'])
      writeFileSync(join(modulesFolder, `features/${name}.${ending}`), text);
  }
}
