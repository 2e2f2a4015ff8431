import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { fromRoot } from '../lib/paths.js';

/** Makes the source maps that tsc has put in a folder name their sources as seen from dist/. */
export function rebaseModuleMaps(modulesFolder) {
  for (const file of readdirSync(modulesFolder, { recursive: true })) {
    if (!file.endsWith('.js.map')) continue;
    const path = join(modulesFolder, file);
    const map = JSON.parse(readFileSync(path, 'utf8'));
    const home = dirname(fromRoot(`dist/${file}`));
    map.sources = map.sources.map((source) =>
      relative(home, resolve(dirname(path), source)).replaceAll(sep, '/'),
    );
    writeFileSync(path, JSON.stringify(map));
  }
}
