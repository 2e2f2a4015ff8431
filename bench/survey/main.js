// npm run survey -- [subject…] [--ways way,…] [--all] [--profile] [--quick] [--json file]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { launchChromium } from '../../scripts/lib/chromium.js';
import { describeBrowser } from '../runner/describe-browser.js';
import { profileTable } from '../runner/report.js';
import { serveBenchmark } from '../runner/server.js';
import { unsurveyed } from './coverage.js';
import { rankedTable, summaryTable } from './report.js';
import { subjects } from './subjects/index.js';

const { values: options, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: {
    ways: { type: 'string' },
    all: { type: 'boolean' },
    profile: { type: 'boolean' },
    quick: { type: 'boolean' },
    json: { type: 'string' },
  },
});
const plan = {
  only: options.ways?.split(','),
  ...(options.quick ? { turns: 1, scales: [1] } : { turns: 3, scales: [100, 10, 1] }),
};
const names = Object.keys(subjects).filter(
  (name) => filters.length === 0 || filters.some((text) => new RegExp(text).test(name)),
);

const print = (paragraph) => console.log(`${paragraph}\n`);

async function profile(page, name, way) {
  const devtools = await page.createCDPSession();
  await devtools.send('Profiler.enable');
  await devtools.send('Profiler.setSamplingInterval', { interval: 100 });
  await devtools.send('Profiler.start');
  await page.evaluate((...args) => window.survey.repeat(...args), name, way, 10);
  // A file is read in later tasks, outside the edit's own call.
  print(`### Profile of ${name}, ${way}: ten turns`);
  print(
    profileTable(
      (await devtools.send('Profiler.stop')).profile,
      way === 'file' ? undefined : 'timedEdit',
    ),
  );
}

const server = await serveBenchmark({ readable: options.profile });
const browser = await launchChromium();
const rows = [];
try {
  print(await describeBrowser(browser));
  for (const name of names) {
    const page = await browser.newPage();
    try {
      await page.goto(`${server.origin}/bench/survey/page/index.html`);
      await page.waitForFunction('window.survey', { polling: 10 });
      const found = await page.evaluate((...args) => window.survey.run(...args), name, plan);
      rows.push(...found);
      if (options.profile) for (const { way } of found) await profile(page, name, way);
    } catch (error) {
      console.error(`${name} failed: ${error.message.split('\n')[0]}`);
      process.exitCode = 1;
    }
    await page.close();
    if (options.json) writeFileSync(options.json, JSON.stringify(rows));
  }
  print(rankedTable(rows, options.all || filters.length > 0));
  print(summaryTable(rows));
  print(`Not surveyed: ${unsurveyed(subjects).join(', ') || 'nothing'}.`);
  print(`The run took ${Math.round(process.uptime())} s.`);
} finally {
  await browser.close();
  await server.stop();
}
