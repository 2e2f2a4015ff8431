import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { frameworksMiddleware } from './scripts/lib/frameworks.js';
import { libtessAsModule } from './scripts/lib/libtess-module.js';
import { loopback } from './scripts/lib/loopback.js';
import { fromRoot } from './scripts/lib/paths.js';
import { launcherFor } from './scripts/test-runner/launchers.js';
import { pixelRatioPlugin } from './scripts/test-runner/pixel-ratio.js';
import { delayMiddleware, servePlugin } from './scripts/test-runner/slow-responses.js';
import { totalsReporter } from './scripts/test-runner/totals-reporter.js';
import { touchPlugin } from './scripts/test-runner/touch.js';

const minutes = 60_000;
const serve = servePlugin();

export default {
  ...(await loopback()),
  rootDir: fromRoot(),
  files: '{src,elements,examples,test}/**/*.test.ts',
  browsers: [await launcherFor(process.env.TEST_BROWSER ?? 'chromium')],
  // Background tabs get no animation frames and no resize callbacks.
  concurrency: 1,
  // Test the Lit that ships, not its development build.
  nodeResolve: { exportConditions: ['browser', 'production'] },
  plugins: [
    esbuildPlugin({
      ts: true,
      target: 'es2022',
      tsconfig: fromRoot('tsconfig.json'),
      define: {
        EDIT_SEQUENCES: process.env.EDIT_SEQUENCES ?? '300',
        EDIT_SEED: process.env.EDIT_SEED ?? '1',
      },
    }),
    { name: 'libtess', transform: ({ body, path }) => libtessAsModule(body, path) },
    pixelRatioPlugin,
    touchPlugin,
    serve,
  ],
  middleware: [delayMiddleware, serve.middleware, frameworksMiddleware],
  reporters: [defaultReporter({ reportTestProgress: false }), totalsReporter()],
  staticLogging: true,
  // Software rendering on a busy machine is slow.
  browserStartTimeout: 3 * minutes,
  testsStartTimeout: 2 * minutes,
  testsFinishTimeout: 30 * minutes,
  testFramework: { config: { timeout: 1 * minutes } },
};
