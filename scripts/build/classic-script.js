import { join } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { rollup } from 'rollup';
import { stripDocumentation } from './strip-documentation.js';

/** The text of a classic script that holds one entry point of the compiled modules. */
export async function classicScript(modulesFolder, entry, { minify = true } = {}) {
  const bundle = await rollup({
    input: join(modulesFolder, 'elements', `${entry}.js`),
    plugins: [
      nodeResolve({
        browser: true,
        exportConditions: ['production'],
        // package.json's `sideEffects` names dist/, and the modules may be elsewhere for now.
        ignoreSideEffectsForRoot: true,
      }),
      stripDocumentation(modulesFolder),
    ],
    onwarn(warning, warn) {
      if (warning.code === 'UNRESOLVED_IMPORT') throw new Error(warning.message);
      warn(warning);
    },
  });
  const { output } = await bundle.generate({
    format: 'iife',
    name: 'ShaderElements',
    generatedCode: 'es2015',
    // Escapes keep messages intact on a page that does not declare UTF-8.
    plugins: minify
      ? [terser({ ecma: 2020, compress: { passes: 2 }, format: { ascii_only: true } })]
      : [],
  });
  await bundle.close();
  return output[0].code;
}
