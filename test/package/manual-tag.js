// The tag that docs/extending.md builds, taken from that page, and what it must do.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../../scripts/lib/paths.js';

const manual = readFileSync(fromRoot('docs/extending.md'), 'utf8');
const [, block, script, scene] = /```html\n(.*\n<script>\n([^]*?)<\/script>([^]*?))```/.exec(
  manual,
);

export const manualTag = {
  lines: block.trim().split('\n').length,
  asClassicScript: `<script>${script}</script>`,
  asModule: `import 'shader-elements/picking';
    import * as api from 'shader-elements/extend';
    ${script.trim().split('\n').slice(1, -1).join('\n')}`,
};

async function readCanvas(canvas) {
  await canvas.updateComplete;
  const { data, width } = await canvas.toImageData();
  const pixel = (x, y) => [...data.subarray((y * width + x) * 4).slice(0, 4)];
  return {
    pixels: [pixel(140, 80), pixel(70, 110), pixel(5, 5)],
    messages: canvas.diagnostics.map(({ message }) => message),
  };
}

export async function assertManualTagWorks(browser, project, scripts) {
  const file = join(project, 'pie.html');
  writeFileSync(file, `<!doctype html><body style="margin: 0">${scripts}${scene}`);
  const page = await browser.newPage();
  const said = [];
  page.on('pageerror', (error) => said.push(error.message));
  page.on(
    'console',
    (message) => message.text().includes('pie-chart') && said.push(message.text()),
  );
  await page.goto(pathToFileURL(file).href);

  const { pixels, messages } = await page.$eval('shader-canvas', readCanvas);
  assert.deepEqual([...said, ...messages], []);
  // The shader's colours for slices 0 and 1, and a corner.
  const colorOf = (slice) =>
    [0, 2.1, 4.2].map((phase) => 255 * (0.6 + 0.35 * Math.cos(2.4 * slice + phase)));
  [
    [...colorOf(0), 255],
    [...colorOf(1), 255],
    [0, 0, 0, 0],
  ].forEach((color, i) =>
    assert.ok(
      color.every((value, channel) => Math.abs(value - pixels[i][channel]) <= 2),
      `${pixels[i]} is not ${color}`,
    ),
  );

  await page.mouse.click(70, 110);
  await page.waitForFunction(() => document.querySelector('output').value === 'Slice 1');

  await page.$eval('pie-chart', (chart) => (chart.values = [0, 0]));
  const broken = await page.$eval('shader-canvas', readCanvas);
  assert.match(broken.messages.join(), /<pie-chart>.*add up to 0/);
  assert.equal(broken.pixels[0][3], 0);
  await page.close();
}
