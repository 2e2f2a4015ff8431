// Opens pages as a reader would, and says what is wrong with them.
import assert from 'node:assert/strict';
import { after, before } from 'node:test';
import { pathToFileURL } from 'node:url';
import { shownCanvases } from '../../scripts/gallery/canvases.js';
import { launchChromium } from '../../scripts/lib/chromium.js';

/** As narrow as a phone, which also leaves a software renderer few pixels to shade. */
const PHONE = { width: 390, height: 700 };
/** Chromium's advice about the test's own snapshots. */
const SNAPSHOT_ADVICE = /GPU stall due to ReadPixels/;

/** In the page: what a canvas shows and says. A scene that starts flat gets a few steps. */
async function examine(canvas) {
  const isPlain = canvas instanceof HTMLCanvasElement;
  if (!isPlain && !canvas.toImageData) return { messages: ['the library did not load'] };

  async function picture(round) {
    if (!isPlain) {
      canvas.paused = true;
      for (let i = 0; i < round * 10; i++) canvas.step();
      return canvas.toImageData();
    }
    for (let i = 0; i < round * 60; i++) await new Promise(requestAnimationFrame);
    const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    context.drawImage(canvas, 0, 0);
    return context.getImageData(0, 0, canvas.width, canvas.height);
  }

  let pixels;
  const isVaried = () => pixels.some((pixel) => pixel !== pixels[0]);
  for (let round = 0; round < 3 && !(pixels && isVaried()); round++)
    pixels = new Uint32Array((await picture(round)).data.buffer);
  return {
    messages: canvas.diagnostics?.map(({ message }) => message) ?? [],
    isVaried: isVaried(),
    isEmpty: pixels.every((pixel) => pixel === 0),
  };
}

/** One tab for all the tests of a file. */
export function visitor() {
  const complaints = [];
  let browser;
  let tab;
  before(async () => {
    browser = await launchChromium();
    tab = await browser.newPage();
    await tab.setViewport(PHONE);
    tab.on('pageerror', (error) => complaints.push(`uncaught: ${error.message}`));
    tab.on('console', (message) => {
      if (/error|warn/.test(message.type()) && !SNAPSHOT_ADVICE.test(message.text()))
        complaints.push(`console: ${message.text()}`);
    });
  });
  after(() => browser.close());

  /** A surface for painting shows nothing until someone has. */
  async function examineAfterUse(canvas) {
    const untouched = await canvas.evaluate(examine);
    if (untouched.isVaried || untouched.messages.length) return untouched;
    await canvas.scrollIntoView();
    const box = await canvas.boundingBox();
    if (!box) return untouched;
    await tab.mouse.move(box.x + box.width * 0.3, box.y + box.height * 0.4);
    await tab.mouse.down();
    await tab.mouse.move(box.x + box.width * 0.7, box.y + box.height * 0.6, { steps: 3 });
    await tab.mouse.up();
    return canvas.evaluate(examine);
  }

  return {
    evaluate: (...args) => tab.evaluate(...args),
    async open(path) {
      await tab.goto('about:blank');
      complaints.length = 0;
      await tab.goto(pathToFileURL(path).href, { timeout: 120_000 });
    },
    assertQuiet: () => assert.deepEqual(complaints.splice(0), []),
    /** Every canvas, in frames too, has drawn something, and one at least more than a flat colour. */
    async assertDrew({ mayBeFlat = false } = {}) {
      const canvases = [];
      for await (const canvas of shownCanvases(tab)) canvases.push(await examineAfterUse(canvas));
      const said = [...canvases.flatMap(({ messages }) => messages), ...complaints.splice(0)];
      assert.deepEqual(said, []);
      assert.ok(canvases.length, 'it shows no canvas');
      canvases.forEach(({ isEmpty }, i) => assert.ok(!isEmpty, `canvas ${i + 1} is empty`));
      assert.ok(mayBeFlat || canvases.some(({ isVaried }) => isVaried), 'it is one flat colour');
    },
  };
}
