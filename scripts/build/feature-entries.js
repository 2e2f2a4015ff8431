import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Writes the module behind `shader-elements/<name>` for each folder: the base, and that folder. */
export function writeFeatureEntries(modulesFolder, folders) {
  mkdirSync(join(modulesFolder, 'features'));
  for (const { name, module } of folders) {
    const text = `export * from '../elements/base.js';\nimport '../${module}';\n`;
    for (const ending of ['js', 'd.ts'])
      writeFileSync(join(modulesFolder, `features/${name}.${ending}`), text);
  }
}
