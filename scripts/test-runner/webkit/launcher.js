import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { webdriverLauncher } from '@web/test-runner-webdriver';
import { ensureProgram } from '../../lib/install.js';
import { freePort } from '../../lib/loopback.js';
import { fail } from '../../lib/run.js';

const hostname = '127.0.0.1';

async function startDriver() {
  const program = ensureProgram(['WebKitWebDriver'], ['webkit2gtk-driver', 'libgl1-mesa-dri']);
  const port = await freePort();
  const driver = spawn(program, [`--host=${hostname}`, `--port=${port}`], { stdio: 'ignore' });
  process.on('exit', () => driver.kill());
  for (let attempt = 0; attempt < 300; attempt++) {
    const status = await fetch(`http://${hostname}:${port}/status`).catch(() => undefined);
    if (status?.ok) return port;
    await sleep(100);
  }
  fail(`${program} did not start.`);
}

export async function webkitLauncher() {
  return webdriverLauncher({
    hostname,
    port: await startDriver(),
    logLevel: 'error',
    capabilities: {
      browserName: 'MiniBrowser',
      'wdio:enforceWebDriverClassic': true,
      'webkitgtk:browserOptions': { args: ['--automation'] },
    },
  });
}
