import { join } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { compactLiterals } from './scripts/build/compact-literals.js';
import { pureGlMatrix } from './scripts/build/pure-gl-matrix.js';
import { selfCopy } from './scripts/build/self-copy.js';
import { fromRoot } from './scripts/lib/paths.js';
import { stripDocumentation } from './scripts/build/strip-documentation.js';

/**
 * The classic scripts, each from one entry point. Sizes are gzipped bytes: `target` is what the
 * project aims for, and the build fails past `ceiling`.
 */
export const scripts = [
  { entry: 'index', file: 'shader-elements.min.js', target: 100_000, ceiling: 220_000 },
  { entry: 'core', file: 'shader-elements.core.min.js', target: 45_000, ceiling: 106_000 },
  { entry: 'circle-evolution', file: 'circle-evolution.min.js', target: 15_000, ceiling: 22_000 },
  { entry: 'teaching', file: 'shader-elements.teaching.min.js', target: 250_000, ceiling: 300_000 },
];

/** How to bundle one entry point of the modules that tsc has put in a folder. */
export const bundleOptions = (modulesFolder, entry, { minify = true } = {}) => ({
  input: join(modulesFolder, 'elements', `${entry}.js`),
  plugins: [
    nodeResolve({
      browser: true,
      exportConditions: ['production'],
      // package.json's `sideEffects` names dist/, and the modules may be elsewhere for now.
      ignoreSideEffectsForRoot: true,
    }),
    stripDocumentation(modulesFolder),
    compactLiterals(modulesFolder),
    pureGlMatrix,
  ],
  onwarn(warning, warn) {
    if (warning.code === 'UNRESOLVED_IMPORT') throw new Error(warning.message);
    warn(warning);
  },
  output: {
    format: 'iife',
    name: 'ShaderElements',
    // Optional scripts add to what the main one has put there.
    extend: true,
    ...selfCopy(entry),
    generatedCode: 'es2015',
    indent: false,
    // Escapes keep messages intact on a page that does not declare UTF-8.
    // `reduce_funcs` would move functions into their one caller, as closures made on every call.
    // Without `wrap_iife`, V8 skims the whole script and then parses it again.
    plugins: minify
      ? [
          terser({
            ecma: 2020,
            compress: { passes: 2, reduce_funcs: false },
            format: { ascii_only: true, wrap_iife: true, comments: /^!/ },
          }),
        ]
      : [],
  },
});

export default scripts.map(({ entry, file }) => {
  const options = bundleOptions(fromRoot('dist'), entry);
  return { ...options, output: { ...options.output, file: join('dist', file) } };
});
