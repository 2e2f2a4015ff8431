import { startDevServer } from '@web/dev-server';
import { loopback } from './loopback.js';
import { fromRoot } from './paths.js';

/** Serves the repository's files, unchanged, to this machine alone. */
export async function serveRepository(middleware, preferredPort) {
  const address = await loopback(preferredPort);
  const server = await startDevServer({
    config: { ...address, rootDir: fromRoot(), middleware, injectWebSocket: false },
    readCliArgs: false,
    readFileConfig: false,
    logStartMessage: false,
  });
  return { origin: `http://127.0.0.1:${address.port}`, stop: () => server.stop() };
}
