import { readFileSync } from 'node:fs';
import { scripts } from '../../rollup.config.js';
import { classicScript } from '../../scripts/build/classic-script.js';
import { frameworksMiddleware } from '../../scripts/lib/frameworks.js';
import { fromRoot } from '../../scripts/lib/paths.js';
import { serveRepository } from '../../scripts/lib/static-server.js';

const headers = {
  // Cross-origin isolation makes performance.now() fine-grained.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  // No peer may fetch anything from elsewhere. regl needs eval.
  'Content-Security-Policy': "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:",
};

/** Serves the benchmark, with our script as it ships, or with its function names kept, or from `file`. */
export async function serveBenchmark({ readable, file, middleware = [] }) {
  const script = readable
    ? (await classicScript(fromRoot('dist'), scripts[0], { isReadable: true }))[0].code
    : readFileSync(file ?? fromRoot('dist/shader-elements.min.js'), 'utf8');
  return serveRepository([
    (context, next) => {
      context.set(headers);
      if (context.path !== '/shader-elements.js') return next();
      context.type = 'js';
      context.body = script;
    },
    ...middleware,
    frameworksMiddleware,
  ]);
}
