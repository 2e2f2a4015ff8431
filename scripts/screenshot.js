// Opens pages from file://, saves a picture of each, and prints what they had to say.
import { mkdirSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { launchChromium } from './lib/chromium.js';
import { fail } from './lib/run.js';

const { values: options, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: 'string' },
    width: { type: 'string', default: '1000' },
    height: { type: 'string', default: '800' },
    wait: { type: 'string', default: '300' },
    dark: { type: 'boolean', default: false },
  },
});
if (!options.out || files.length === 0) {
  fail('Usage: screenshot.js <page…> --out folder [--width px] [--height px] [--wait ms] [--dark]');
}

const whenDrawn = (canvases) =>
  Promise.all(canvases.map((canvas) => canvas.updateComplete)).then(() => {});

const describeDiagnostics = (canvases) =>
  canvases.flatMap(({ diagnostics }, index) => {
    const name = `canvas ${index + 1}`;
    if (!diagnostics) return `${name}: not upgraded, so the library did not load`;
    if (diagnostics.length === 0) return `${name}: no diagnostics`;
    return diagnostics.map(
      ({ severity, code, message }) => `${name}: ${severity} ${code}: ${message}`,
    );
  });

async function photograph(browser, file) {
  const print = (line) => console.log(`  ${line}`);
  const path = join(options.out, `${basename(file, extname(file))}.png`);
  console.log(`${file} -> ${path}`);
  const page = await browser.newPage();
  page.on('console', (message) => print(`console.${message.type()}: ${message.text()}`));
  page.on('pageerror', (error) => print(`uncaught: ${error.stack ?? error}`));
  page.on('requestfailed', (request) => print(`not loaded: ${request.url()}`));
  await page.setViewport({ width: Number(options.width), height: Number(options.height) });
  await page.emulateMediaFeatures([
    { name: 'prefers-color-scheme', value: options.dark ? 'dark' : 'light' },
  ]);
  await page.goto(pathToFileURL(file).href, { timeout: 120_000 });
  const timeLimit = sleep(60_000, 'updateComplete did not resolve in a minute', { ref: false });
  const complaint = await Promise.race([page.$$eval('shader-canvas', whenDrawn), timeLimit]);
  if (complaint) print(complaint);
  await sleep(Number(options.wait));
  await page.screenshot({ path });
  (await page.$$eval('shader-canvas', describeDiagnostics)).forEach(print);
  await page.close();
}

mkdirSync(options.out, { recursive: true });
const browser = await launchChromium();
try {
  for (const file of files) await photograph(browser, file);
} finally {
  await browser.close();
}
