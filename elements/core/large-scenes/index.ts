import { LONG_LISTS } from '../../../src/compile/long-lists.js';
import { register } from '../../../src/extensions/registry.js';
import { LARGE_SCENES } from '../../../src/page/large-scenes.js';
import { FloodWatch } from './attribute-watch.js';
import { compileSections } from './compile-sections.js';
import { DrawRun } from './draw-run.js';
import { gatherSections } from './gather-sections.js';
import { Moves } from './splice-children.js';

register({
  services: [
    LARGE_SCENES.providedBy({
      childEdits: (owner) => new Moves(owner),
      attributeWatch: (observer, root, rescan) => new FloodWatch(observer, root, rescan),
    }),
    LONG_LISTS.providedBy({
      sequence: compileSections,
      gather: gatherSections,
      run: (draws) => new DrawRun(draws),
    }),
  ],
});
