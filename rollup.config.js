import { join } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { compactLiterals } from './scripts/build/compact-literals.js';
import { compiledModules } from './scripts/build/compiled-modules.js';
import { folders } from './scripts/build/folders.js';
import { inlineConstants } from './scripts/build/inline-constants.js';
import { internalNames } from './scripts/build/internal-names.js';
import { pureGlMatrix } from './scripts/build/pure-gl-matrix.js';
import { shortNames } from './scripts/build/short-names.js';
import { stripDocumentation } from './scripts/build/strip-documentation.js';

/**
 * The classic scripts that are one file each. `entry` names the module of elements/ that a script
 * holds. It does nothing in a page that already has a script that it `yieldsTo`. The build fails
 * past `ceiling`, in gzipped bytes.
 */
export const scripts = [
  {
    entry: 'index',
    input: 'scripts/index',
    file: 'shader-elements.min.js',
    yieldsTo: ['auto', 'index'],
    ceiling: 260_000,
  },
  {
    entry: 'core',
    input: 'scripts/core',
    file: 'shader-elements.core.min.js',
    yieldsTo: ['auto', 'index', 'core'],
    ceiling: 113_000,
  },
  { entry: 'circle-evolution', file: 'circle-evolution.min.js', ceiling: 22_000 },
  { entry: 'teaching', file: 'shader-elements.teaching.min.js', ceiling: 300_000 },
];

/** Holds elements/base.ts, and fetches the other folders from dist/parts/ as a page needs them. */
export const autoScript = {
  entry: 'auto',
  input: 'scripts/auto',
  file: 'shader-elements.auto.js',
  yieldsTo: ['auto', 'index', 'core'],
  parts: [...folders, { name: 'extend', module: 'elements/scripts/extend.js' }],
};

// Escapes keep messages intact on a page that does not declare UTF-8.
// `reduce_funcs` would move functions into their one caller, as closures made on every call.
// Without `wrap_iife`, V8 skims the whole script and then parses it again.
export const minifyOptions = () => ({
  ecma: 2020,
  compress: { reduce_funcs: false },
  format: { ascii_only: true, wrap_iife: true, comments: /^!/ },
});

/** The id of a made-up module that adds a script's exports to `ShaderElements`. */
export const entryOf = ({ entry }) => `\0${entry}`;

/** How to bundle a script, along with any parts, from the modules that tsc has put in a folder. */
export function bundleOptions(modulesFolder, script, newNames) {
  const quoted = (module) => JSON.stringify(join(modulesFolder, module));
  const madeUp = {
    [entryOf(script)]:
      `import * as exported from ${quoted(`elements/${script.input ?? script.entry}.js`)};
      Object.assign((globalThis.ShaderElements ??= {}), exported);`,
    '\0all': `import '${entryOf(script)}';
      ${script.parts?.map(({ module }) => `import ${quoted(module)};`).join('\n') ?? ''}`,
  };
  return {
    input: '\0all',
    plugins: [
      { name: 'made-up', resolveId: (id) => madeUp[id] && id, load: (id) => madeUp[id] },
      nodeResolve({ browser: true, exportConditions: ['production'] }),
      compiledModules(modulesFolder),
      shortNames(modulesFolder, newNames?.privateNames),
      internalNames(modulesFolder, newNames?.internalNames),
      inlineConstants(modulesFolder),
      stripDocumentation(modulesFolder),
      compactLiterals(modulesFolder),
      pureGlMatrix,
    ],
    onwarn(warning, warn) {
      if (warning.code === 'UNRESOLVED_IMPORT') throw new Error(warning.message);
      warn(warning);
    },
    output: {
      dir: modulesFolder,
      generatedCode: { preset: 'es2015', symbols: false },
      sourcemap: 'hidden',
      sourcemapPathTransform: (path) => path.replace(/^[./\\]*node_modules/, '../node_modules'),
    },
  };
}
