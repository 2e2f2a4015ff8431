// npm run build: ES modules with types, and the classic scripts, in dist/.
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { autoScript, scripts } from '../rollup.config.js';
import { embedCodeMirror } from './build/embed-codemirror.js';
import { embedLibtess } from './build/embed-libtess.js';
import { writeFeatureEntries } from './build/feature-entries.js';
import { LICENCE_FILE } from './build/licence-notices.js';
import { rebaseModuleMaps } from './build/module-maps.js';
import { planShortNames } from './build/short-names.js';
import { filesFetchedBy, sizedPages } from './build/sized-pages.js';
import { fromRoot } from './lib/paths.js';
import { runNode } from './lib/run.js';

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

async function writeScript(workerData) {
  const worker = new Worker(fromRoot('scripts/build/write-script.js'), { workerData });
  const [files] = await once(worker, 'message');
  return files;
}

/** Prints what some files weigh together, and fails the build if that is past the ceiling. */
function weigh(name, files, { target, ceiling }) {
  const gzipped = files.reduce((sum, file) => sum + file.gzipped, 0);
  const remarks = [
    `${kilobytes(gzipped)} gzipped`,
    files.length > 1 && `in ${files.length} files`,
    target && `(target ${kilobytes(target)}: ${gzipped <= target ? 'met' : 'missed'})`,
    gzipped > ceiling && `OVER THE CEILING of ${kilobytes(ceiling)}`,
  ];
  if (gzipped > ceiling) process.exitCode = 1;
  // Not on stdout, which `npm pack` keeps for its own answer.
  console.error(`${name}: ${remarks.filter(Boolean).join(' ')}`);
  return { gzipped, files: files.map(({ fileName }) => fileName) };
}

// Built aside and then moved, so that dist/ is never half written and holds nothing stale.
mkdirSync(fromRoot('.cache'), { recursive: true });
const workspace = mkdtempSync(fromRoot('.cache/build-'));
const output = join(workspace, 'dist');
try {
  // A type error fails the build, but still leaves something to try in a browser.
  if (!runNode(['node_modules/typescript/bin/tsc', '--outDir', output])) process.exitCode = 1;
  rebaseModuleMaps(output);
  const newNames = planShortNames(output);
  embedLibtess(output);
  const [auto, ...others] = await Promise.all(
    [autoScript, ...scripts].map((script) =>
      writeScript({ modulesFolder: output, script, newNames }),
    ),
  );
  copyFileSync(fromRoot('LICENSE'), join(output, LICENCE_FILE));
  await embedCodeMirror(output);
  writeFeatureEntries(
    output,
    auto.flatMap((file) => file.features),
  );

  scripts.forEach((script, index) => weigh(`dist/${script.file}`, others[index], script));
  console.error(`With dist/${autoScript.file}:`);
  const weights = sizedPages.map((page) =>
    weigh(`  ${page.name}`, filesFetchedBy(page, auto), page),
  );
  // For the test that a browser fetches just these.
  writeFileSync(fromRoot('.cache/sized-pages.json'), JSON.stringify(weights));

  rmSync(fromRoot('dist'), { recursive: true, force: true });
  renameSync(output, fromRoot('dist'));
} finally {
  rmSync(workspace, { recursive: true, force: true });
}
