import { once } from 'node:events';
import { createServer } from 'node:net';

/** A port that the system says is free: the preferred one if possible. */
export async function freePort(preferred = 0) {
  const probe = createServer().listen(preferred, '127.0.0.1');
  try {
    await once(probe, 'listening');
  } catch (error) {
    if (preferred) return freePort();
    throw error;
  }
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/**
 * The address options of @web/dev-server and @web/test-runner. Given `localhost` or `127.0.0.1`
 * they listen on every interface; `127.1` is the same address, spelt so that they pass it on.
 */
export const loopback = async (preferredPort) => ({
  hostname: '127.1',
  port: await freePort(preferredPort),
});
