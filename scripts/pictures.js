// npm run pictures [-- name…] records the reference pictures of the examples and the docs' scenes.
// npm run test:pictures [-- name…] compares them.
import { parseArgs } from 'node:util';
import { ensureBuild } from './lib/install.js';
import { fail, runNode } from './lib/run.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { record: { type: 'boolean' } },
});
ensureBuild();
// It needs the packages, which a fresh clone has only now.
const { isComparable } = await import('../test/pictures/references.js');
if (!isComparable) fail('The pictures need Linux, and the software renderer: no CHROME_FLAGS.');

// The weak phone comes last, since it is compared with the examples' pictures.
const suites = ['docs', 'examples', 'weak-phone'];
const passed = runNode(
  [
    ...['--test', '--test-reporter=spec', '--test-concurrency=1'],
    ...positionals.map((name) => `--test-name-pattern=^(?=examples/|docs/)\\S*${name}`),
    ...suites.map((suite) => `test/pages/${suite}.test.js`),
  ],
  { env: { ...process.env, RECORD_PICTURES: values.record ? '1' : '' } },
);
if (!passed) process.exitCode = 1;
