import { chromeLauncher } from '@web/test-runner-chrome';
import { chromiumOptions } from '../lib/chromium.js';
import { ensurePackages, ensureProgram } from '../lib/install.js';
import { fail } from '../lib/run.js';

const firefoxPreferences = {
  'webgl.force-enabled': true,
  'app.update.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'toolkit.telemetry.enabled': false,
};

const launchers = {
  async chromium() {
    return chromeLauncher({ launchOptions: await chromiumOptions(['--js-flags=--expose-gc']) });
  },

  firefox() {
    const packages = ['firefox-esr', 'libegl1', 'libgles2', 'libgl1', 'libgl1-mesa-dri', 'libpci3'];
    const launchOptions = {
      browser: 'firefox',
      executablePath:
        process.env.FIREFOX_PATH ?? ensureProgram(['firefox-esr', 'firefox'], packages),
      extraPrefsFirefox: firefoxPreferences,
      timeout: 120_000,
    };
    return chromeLauncher({ launchOptions });
  },

  async webkit() {
    ensurePackages('scripts/test-runner/webkit');
    const { webkitLauncher } = await import('./webkit/launcher.js');
    return webkitLauncher();
  },
};

/** The test runner's launcher for the named browser, which is installed if need be. */
export async function launcherFor(name) {
  if (!Object.hasOwn(launchers, name)) {
    fail(`Unknown browser "${name}". Choose from ${Object.keys(launchers).join(', ')}.`);
  }
  return Object.assign(await launchers[name](), { name });
}
