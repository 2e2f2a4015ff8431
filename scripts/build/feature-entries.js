import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folders } from './folders.js';

/**
 * Writes the module behind `shader-elements/<name>` for each feature: the base, and its folder. A
 * folder's entry.ts, if it has one, adds what the auto script would fetch for its tags on demand.
 */
export function writeFeatureEntries(modulesFolder, features) {
  mkdirSync(join(modulesFolder, 'features'));
  for (const { name, module } of folders) {
    const entry = module.replace(/index\.js$/, 'entry.js');
    const own = existsSync(join(modulesFolder, entry)) ? entry : module;
    if (own === module && !features.includes(name)) continue;
    const text = `export * from '../elements/base-entry.js';\nimport '../${own}';\n`;
    for (const ending of ['js', 'd.ts'])
      writeFileSync(join(modulesFolder, `features/${name}.${ending}`), text);
  }
}
