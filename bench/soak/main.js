// npm run soak -- [--minutes 10] [--seed 1] [--snapshots]
// Edits live canvases at random, and fails if memory grows. With --snapshots, the script keeps its
// function names, and heap snapshots from the middle and the end go to .cache/soak/.
import { once } from 'node:events';
import { createWriteStream, mkdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { launchChromium } from '../../scripts/lib/chromium.js';
import { fromRoot } from '../../scripts/lib/paths.js';
import { fail } from '../../scripts/lib/run.js';
import { ContestantPage } from '../runner/contestant-page.js';
import { serveBenchmark } from '../runner/server.js';
import { FEWEST_CHECKPOINTS, figures, judge, RULE } from './verdict.js';

/** Counted in edits and not in time, so that a seed gives the same edits on any machine. */
const EDITS_PER_CHECKPOINT = 1000;

const { values: options } = parseArgs({
  options: {
    minutes: { type: 'string', default: '10' },
    seed: { type: 'string', default: '1' },
    snapshots: { type: 'boolean' },
  },
});
const [minutes, seed] = [Number(options.minutes), Number(options.seed)];
if (!(minutes > 0)) fail(`--minutes takes a number above 0, not "${options.minutes}".`);
if (!(Number.isInteger(seed) && seed > 0 && seed < 2 ** 31 - 1))
  fail(`--seed takes a whole number from 1 to 2147483646, not "${options.seed}".`);

const printRow = (cells) =>
  console.log(`| ${cells.map((cell) => cell.toLocaleString('en').padStart(11)).join(' | ')} |`);

async function measure(tab) {
  const gl = await tab.call('returnToFixedScene');
  // The first collection runs finalizers, and the second frees what they let go.
  await tab.memory();
  await tab.call('settle');
  const { heap } = await tab.memory();
  const { nodes, jsEventListeners } = await tab.devtools.send('Memory.getDOMCounters');
  return { heap, nodes, listeners: jsEventListeners, ...gl };
}

async function saveSnapshot({ devtools }, name) {
  mkdirSync(fromRoot('.cache/soak'), { recursive: true });
  const file = createWriteStream(fromRoot(`.cache/soak/${name}.heapsnapshot`));
  const write = ({ chunk }) => file.write(chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', write);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', write);
  await once(file.end(), 'close');
}

/** Prints each checkpoint as it is reached, and returns them all. */
async function soak(tab) {
  const start = performance.now();
  const progress = (done) =>
    Math.min((performance.now() - start) / (minutes * 60_000), done / FEWEST_CHECKPOINTS);
  const headings = ['seconds', 'edits', ...figures.map(({ heading }) => heading)];
  printRow(headings);
  printRow(headings.map(() => `${'-'.repeat(10)}:`));
  const checkpoints = [];
  const snapshots = options.snapshots ? { middle: 0.5, end: 1 } : {};
  for (let share = 0; share < 1;) {
    await tab.call('edit', EDITS_PER_CHECKPOINT);
    const checkpoint = await measure(tab);
    const done = checkpoints.push(checkpoint);
    const seconds = Math.round((performance.now() - start) / 1000);
    printRow([seconds, done * EDITS_PER_CHECKPOINT, ...figures.map(({ key }) => checkpoint[key])]);
    share = progress(done);
    for (const name in snapshots) {
      if (share < snapshots[name]) continue;
      await saveSnapshot(tab, name);
      delete snapshots[name];
    }
  }
  return checkpoints;
}

const server = await serveBenchmark({ readable: options.snapshots });
// Compiled code counts as heap, and goes on growing for many minutes.
const browser = await launchChromium([
  '--js-flags=--no-turbofan --no-sparkplug --no-maglev --no-flush-bytecode',
]);
try {
  const tab = new ContestantPage();
  await tab.visit(browser, `${server.origin}/bench/soak/page/index.html`);
  const renderer = await tab.call('load', seed);
  console.log(`${await browser.version()}, renderer: ${renderer}, seed ${seed}\n`);
  const verdicts = judge(await soak(tab));
  const { edits, tags, faults } = await tab.call('summary');
  const counts = Object.entries(edits).map(([kind, count]) => `${kind} ${count}`);
  console.log(`\nEdits, over ${tags} tags: ${counts.join(', ')}.\n\n${RULE}\n`);
  for (const { heading, early, late, allowance, isGrowing } of verdicts) {
    const word = isGrowing ? 'GROWING' : 'flat';
    console.log(`- ${heading}: ${word} (${early} → ${late}, allowance ${allowance})`);
  }
  for (const fault of faults) console.log(`\nFault: ${fault}`);
  const isGrowing = verdicts.some((verdict) => verdict.isGrowing);
  console.log(`\nVerdict: ${isGrowing ? 'growing' : 'flat'}, with ${faults.length} faults.`);
  if (isGrowing || faults.length) process.exitCode = 1;
} finally {
  await browser.close();
  await server.stop();
}
