// npm run build: ES modules with types, and the classic scripts, in dist/.
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { autoScript, scripts } from '../rollup.config.js';
import { classicScript } from './build/classic-script.js';
import { embedLibtess } from './build/embed-libtess.js';
import { fromRoot } from './lib/paths.js';
import { runNode } from './lib/run.js';

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

async function writeScript(folder, script) {
  const { file, ceiling } = script;
  const files = await classicScript(folder, script);
  for (const { fileName, code, source } of files)
    writeFileSync(join(folder, fileName), code ?? source);
  const gzipped = gzipSync(files[0].code, { level: 9 }).length;
  const overCeiling = gzipped > ceiling ? `, OVER THE CEILING of ${kilobytes(ceiling)}` : '';
  if (overCeiling) process.exitCode = 1;
  // Not on stdout, which `npm pack` keeps for its own answer.
  console.error(`dist/${file}: ${kilobytes(gzipped)} gzipped${overCeiling}`);
}

// Built aside and then moved, so that dist/ is never half written and holds nothing stale.
mkdirSync(fromRoot('.cache'), { recursive: true });
const workspace = mkdtempSync(fromRoot('.cache/build-'));
const output = join(workspace, 'dist');
try {
  // A type error fails the build, but still leaves something to try in a browser.
  if (!runNode(['node_modules/typescript/bin/tsc', '--outDir', output])) process.exitCode = 1;
  embedLibtess(output);
  mkdirSync(join(output, 'parts'));
  for (const script of [autoScript, ...scripts]) await writeScript(output, script);
  rmSync(fromRoot('dist'), { recursive: true, force: true });
  renameSync(output, fromRoot('dist'));
} finally {
  rmSync(workspace, { recursive: true, force: true });
}
