// npm test [-- --browser firefox|webkit] [-- options of the test runner, such as --files]
import { readdirSync } from 'node:fs';
import { ensureBuild, ensureProgram } from './lib/install.js';
import { fromRoot } from './lib/paths.js';
import { run, runNode } from './lib/run.js';

const options = process.argv.slice(2);
const browser = options[0] === '--browser' ? options.splice(0, 2)[1] : 'chromium';

function runBrowserTests() {
  const args = ['node_modules/@web/test-runner/dist/bin.js', ...options];
  const env = { ...process.env, TEST_BROWSER: browser };
  // Without a display Firefox has no WebGL, even when headless, and WebKit does not start.
  if (browser === 'chromium' || process.platform !== 'linux' || env.DISPLAY) {
    return runNode(args, { env });
  }
  const xvfbRun = ensureProgram(['xvfb-run'], ['xvfb', 'xauth']);
  return run(xvfbRun, ['-a', '-s', '-screen 0 1280x1024x24', process.execPath, ...args], { env });
}

const runNodeTests = () =>
  runNode([
    '--test',
    ...['--test-reporter=spec', '--test-reporter-destination=stdout'],
    '--test-reporter=./scripts/test-runner/node-totals-reporter.js',
    '--test-reporter-destination=stdout',
    // One at a time, because packing builds dist/ anew.
    '--test-concurrency=1',
    ...readdirSync(fromRoot('test/pages'))
      .filter((file) => file.endsWith('.test.js'))
      .map((file) => `test/pages/${file}`),
    'bench/soak/verdict.test.js',
    'scripts/lint/boundaries.test.js',
    'scripts/lint/browser-support.test.js',
    'test/package/package.test.js',
  ]);

ensureBuild();
if (!runBrowserTests()) process.exitCode = 1;
const isDefaultRun = browser === 'chromium' && options.length === 0;
if (isDefaultRun && !runNodeTests()) process.exitCode = 1;
