// npm run build: ES modules with types, and the classic scripts, in dist/.
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { scripts } from '../rollup.config.js';
import { classicScript } from './build/classic-script.js';
import { embedLibtess } from './build/embed-libtess.js';
import { fromRoot } from './lib/paths.js';
import { runNode } from './lib/run.js';

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

async function writeScript(folder, { entry, file, target, ceiling }) {
  const code = await classicScript(folder, entry);
  writeFileSync(join(folder, file), code);
  const gzipped = gzipSync(code, { level: 9 }).length;
  const overCeiling = gzipped > ceiling ? `, OVER THE CEILING of ${kilobytes(ceiling)}` : '';
  if (overCeiling) process.exitCode = 1;
  // Not on stdout, which `npm pack` keeps for its own answer.
  console.error(
    `dist/${file}: ${kilobytes(code.length)}, ${kilobytes(gzipped)} gzipped ` +
      `(target ${kilobytes(target)}: ${gzipped <= target ? 'met' : 'missed'}${overCeiling})`,
  );
}

// Built aside and then moved, so that dist/ is never half written and holds nothing stale.
mkdirSync(fromRoot('.cache'), { recursive: true });
const workspace = mkdtempSync(fromRoot('.cache/build-'));
const output = join(workspace, 'dist');
try {
  // A type error fails the build, but still leaves something to try in a browser.
  if (!runNode(['node_modules/typescript/bin/tsc', '--outDir', output])) process.exitCode = 1;
  embedLibtess(output);
  for (const script of scripts) await writeScript(output, script);
  rmSync(fromRoot('dist'), { recursive: true, force: true });
  renameSync(output, fromRoot('dist'));
} finally {
  rmSync(workspace, { recursive: true, force: true });
}
