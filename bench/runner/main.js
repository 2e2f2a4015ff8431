// npm run bench -- [scene or scene/case…] [--only contestant,…] [--profile] [--quick]
// With `--against other/shader-elements.min.js`, it races only ours, against that build of it.
import { parseArgs } from 'node:util';
import { launchChromium } from '../../scripts/lib/chromium.js';
import { fail } from '../../scripts/lib/run.js';
import { changesTable, withTwins } from './against.js';
import { describeBrowser } from './describe-browser.js';
import { gzippedScripts } from './gzipped-scripts.js';
import { comparePictures } from './pictures.js';
import { race } from './race.js';
import { figuresTable, profileTable, targetsTable } from './report.js';
import { chooseScenes } from './scenes.js';
import { serveBenchmark } from './server.js';

const { values: options, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: {
    against: { type: 'string' },
    only: { type: 'string' },
    profile: { type: 'boolean' },
    quick: { type: 'boolean' },
  },
});

const print = (paragraph) => console.log(`${paragraph}\n`);

function printScene({ name, title }, results) {
  print(`## ${name}: ${title}`);
  print(figuresTable(results));
  for (const { caseName, name, error, pictureFault, profiles = {} } of results) {
    if (error ?? pictureFault) print(`${caseName}, ${name}: ${error ?? pictureFault}`);
    for (const [part, profile] of Object.entries(profiles)) {
      print(`### Profile of ${caseName}, ${name}: ${part}`);
      print(profileTable(profile));
    }
  }
}

const scenes = await chooseScenes(filters, options.only?.split(','));
if (scenes.length === 0) fail('No scene and contestant match. The scenes are in bench/scenes/.');

const server = await serveBenchmark({ readable: options.profile, middleware: [gzippedScripts()] });
const other = options.against && (await serveBenchmark({ file: options.against }));
const browser = await launchChromium();
try {
  const description = await describeBrowser(browser);
  const canRun = ({ parameters }) =>
    !parameters.needsGpu || !/swiftshader|llvmpipe/i.test(description);
  print(description);
  if (options.quick) print('A quick run: too few frames for figures worth quoting.');
  const races = [];
  for (const scene of scenes) {
    let entries = scene.entries.filter(canRun);
    if (other) entries = withTwins(entries, other.origin);
    const results = await race(browser, server.origin, entries, options);
    if (other) {
      print(changesTable(results));
      continue;
    }
    comparePictures(results);
    printScene(scene, results);
    races.push({ scene, results });
    // A missed target is a finding; only a broken or wrong contestant fails the run.
    if (results.some(({ error, pictureFault }) => error ?? pictureFault)) process.exitCode = 1;
  }
  if (!other) print(`## Targets\n\n${targetsTable(races)}`);
  print(`The run took ${Math.round(process.uptime())} s.`);
} finally {
  await browser.close();
  await server.stop();
  await other?.stop();
}
