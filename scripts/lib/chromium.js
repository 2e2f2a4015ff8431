import { Browser, detectBrowserPlatform, getInstalledBrowsers } from '@puppeteer/browsers';
import { install, resolveBuildId } from '@puppeteer/browsers';
import puppeteer from 'puppeteer-core';
import { installDebianPackages } from './install.js';
import { fromRoot } from './paths.js';
import { fail, findProgram, isExecutable, isRoot } from './run.js';

const programNames = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
/** Where Chrome lives on the systems that keep it off the PATH. */
const usualPlaces = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  `${process.env.PROGRAMFILES}\\Google\\Chrome\\Application\\chrome.exe`,
];
const cacheDir = fromRoot('.cache/browsers');

const softwareGlFlags = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
const quietFlags = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  // Each window would otherwise start processes for an address bar that nobody sees.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
];

async function findChromium() {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    return isExecutable(chosen) ? chosen : fail(`CHROME_PATH is ${chosen}, which cannot be run.`);
  }
  return (
    findProgram(...programNames) ??
    usualPlaces.find(isExecutable) ??
    (await getInstalledBrowsers({ cacheDir }))[0]?.executablePath
  );
}

async function installChromium() {
  if (installDebianPackages(['chromium'])) return findProgram(...programNames);
  console.error(`Downloading Chrome into ${cacheDir}`);
  try {
    const browser = Browser.CHROMEHEADLESSSHELL;
    const buildId = await resolveBuildId(browser, detectBrowserPlatform(), 'stable');
    return (await install({ browser, buildId, cacheDir })).executablePath;
  } catch (error) {
    console.error(`The download failed: ${error.message}`);
  }
}

const howToInstall = `No Chromium or Chrome was found, and none could be installed. Install one:
  Debian          sudo apt-get install chromium
  Ubuntu          sudo snap install chromium
  Fedora          sudo dnf install chromium
  macOS           brew install --cask google-chrome
  Windows         winget install Google.Chrome
or set CHROME_PATH to the path of one that you have.`;

/** Puppeteer's options for a Chromium with WebGL2. CHROME_FLAGS replaces the software renderer. */
export async function chromiumOptions(extraFlags = []) {
  const glFlags = process.env.CHROME_FLAGS?.split(/\s+/).filter(Boolean) ?? softwareGlFlags;
  return {
    executablePath: (await findChromium()) ?? (await installChromium()) ?? fail(howToInstall),
    args: [...quietFlags, ...glFlags, ...(isRoot ? ['--no-sandbox'] : []), ...extraFlags],
    timeout: 120_000,
    protocolTimeout: 600_000,
  };
}

export const launchChromium = async (extraFlags) =>
  puppeteer.launch(await chromiumOptions(extraFlags));
