import { describe, it } from 'node:test';
import { RuleTester } from 'eslint';
import typescript from 'typescript-eslint';
import { fromRoot } from '../lib/paths.js';
import { boundaries } from './boundaries.js';

Object.assign(RuleTester, { describe, it });

const inFile = (file, code) => ({ filename: fromRoot(file), code });
const inFeature = (code) => inFile('elements/features/grid/grid.ts', code);

new RuleTester({ languageOptions: { parser: typescript.parser } }).run('boundaries', boundaries, {
  valid: [
    inFeature("import { register } from '../../../src/index.js';"),
    inFeature("import { Space } from '../transforms/index.js';"),
    inFeature("import { Cells } from './cells.js';"),
    inFile('elements/core/draws/draws.ts', "import '../../../src/render/frame.js';"),
  ],
  invalid: [
    inFeature("import type { Frame } from '../../../src/render/frame.js';"),
    inFeature("type Frame = import('../../../src/render/frame.js').Frame;"),
    inFeature("declare module '../../../src/render/frame.js' {}"),
    inFeature("export { Space } from '../transforms/space.js';"),
    inFeature("import '../../canvas/index.js';"),
    inFile('elements/core/draws/draws.ts', "import '../../features/grid/index.js';"),
    inFile('src/scene/scene.ts', "import '../../elements/features/grid/index.js';"),
    inFile('src/gl/device.ts', "import '../scene/scene.js';"),
    inFile('src/scene/scene.ts', "import 'lit';"),
  ].map((test) => ({ ...test, errors: 1 })),
});
