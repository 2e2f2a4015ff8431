import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { libtessAsModule } from '../lib/libtess-module.js';
import { fromRoot } from '../lib/paths.js';

/** Puts libtess among the compiled modules as one of them, so that users need no CommonJS plugin. */
export function embedLibtess(modulesFolder) {
  const source = fromRoot('node_modules/libtess/libtess.min.js');
  const [copy, user] = ['libtess.js', 'sweep.js'].map((name) =>
    join(modulesFolder, 'elements/features/paths/geometry', name),
  );
  writeFileSync(copy, libtessAsModule(readFileSync(source, 'utf8'), source));
  writeFileSync(user, readFileSync(user, 'utf8').replace("from 'libtess'", "from './libtess.js'"));
}
