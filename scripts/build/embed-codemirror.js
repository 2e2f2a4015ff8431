import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { transform } from 'esbuild';
import { rollup } from 'rollup';
import { licenceNotices, modulesIn } from './licence-notices.js';

/** Puts CodeMirror inside the one compiled module that imports it, so that nobody has to install it. */
export async function embedCodeMirror(modulesFolder) {
  const file = join(modulesFolder, 'elements/tools/live-example/codemirror.js');
  const bundle = await rollup({ input: file, plugins: [nodeResolve({ browser: true })] });
  const [chunk] = (await bundle.generate({})).output;
  await bundle.close();
  const { code } = await transform(chunk.code, { minify: true, target: 'es2022' });
  writeFileSync(file, `${licenceNotices(modulesIn(chunk))}\n${code}`);
  rmSync(`${file}.map`);
}
