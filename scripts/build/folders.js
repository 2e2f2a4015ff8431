import { existsSync, readdirSync } from 'node:fs';
import { fromRoot } from '../lib/paths.js';

/** Each folder of elements/core and elements/features: its name, and its compiled index module. */
export const folders = ['core', 'features'].flatMap((group) =>
  readdirSync(fromRoot(`elements/${group}`))
    .filter((name) => existsSync(fromRoot(`elements/${group}/${name}/index.ts`)))
    .sort()
    .map((name) => ({ name, module: `elements/${group}/${name}/index.js` })),
);
