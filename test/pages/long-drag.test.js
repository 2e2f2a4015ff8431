import assert from 'node:assert/strict';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../../scripts/lib/chromium.js';
import { fromRoot } from '../../scripts/lib/paths.js';

it('the grid from core tags fills the view after long drags, and names its cells', async (test) => {
  const browser = await launchChromium();
  test.after(() => browser.close());
  const tab = await browser.newPage();
  await tab.setViewport({ width: 1000, height: 900 });
  await tab.goto(pathToFileURL(fromRoot('examples/grid-from-core-tags.html')).href);
  const canvas = await tab.$('shader-canvas');
  await canvas.evaluate((element) => element.updateComplete);
  const { x, y, width, height } = await canvas.boundingBox();

  for (let drag = 0; drag < 3; drag++) {
    await tab.mouse.move(x + width - 20, y + height - 20);
    await tab.mouse.down();
    await tab.mouse.move(x + 20, y + 20, { steps: 4 });
    await tab.mouse.up();
    const emptyPixels = await canvas.evaluate(async (element) => {
      const { data } = await element.toImageData();
      return data.filter((byte, i) => i % 4 === 3 && byte < 255).length;
    });
    assert.equal(emptyPixels, 0);
  }

  const { center, zoom } = await tab.$eval('camera-2d', ({ center, zoom }) => ({ center, zoom }));
  assert.ok(center[0] > 64, 'the view must have left its first origin');
  const cell = center.map(Math.floor);
  const [right, down] = cell.map((at, axis) => (at + 0.5 - center[axis]) * zoom);
  let said;
  // The page reads the ids back a little after the drag has ended.
  for (let tries = 0; tries < 200 && said !== `column ${cell[0]}, row ${cell[1]}`; tries++) {
    await tab.mouse.move(x + width / 2 + right + (tries % 2), y + height / 2 + down);
    said = await tab.$eval('output', ({ value }) => value);
  }
  assert.equal(said, `column ${cell[0]}, row ${cell[1]}`);
});
