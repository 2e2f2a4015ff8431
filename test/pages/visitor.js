// Opens pages as a reader would, and says what is wrong with them.
import assert from 'node:assert/strict';
import { after, before } from 'node:test';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { shownCanvases } from '../../scripts/gallery/canvases.js';
import { chromiumOptions } from '../../scripts/lib/chromium.js';
import { fromRoot } from '../../scripts/lib/paths.js';
import { shrink } from '../pictures/picture.js';
import { makeRepeatable, photograph, settlePage } from '../pictures/posing.js';

/** As narrow as a phone, which also leaves a software renderer few pixels to shade. */
const PHONE = { width: 390, height: 700 };
/** Chromium's advice about the test's own snapshots. */
const SNAPSHOT_ADVICE = /GPU stall due to ReadPixels/;

/** Scenes start paused, and nothing depends on the machine's fonts, language or time zone. */
const launch = async () =>
  puppeteer.launch({
    ...(await chromiumOptions(['--force-prefers-reduced-motion', '--font-render-hinting=none'])),
    env: {
      ...process.env,
      FONTCONFIG_FILE: fromRoot('test/pictures/fonts.conf'),
      LANGUAGE: 'en_US',
      LC_ALL: 'C.UTF-8',
      TZ: 'UTC',
    },
  });

/** One tab for all the tests of a file. `prelude` is a script that runs before each page's own. */
export function visitor({ prelude = '', pixelRatio = 1 } = {}) {
  const complaints = [];
  let browser;
  let tab;
  before(async () => {
    browser = await launch();
    tab = await browser.newPage();
    await tab.setViewport({ ...PHONE, deviceScaleFactor: pixelRatio });
    await tab.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'light' }]);
    await tab.evaluateOnNewDocument(`(${makeRepeatable})();${prelude}`);
    tab.on('pageerror', (error) => complaints.push(`uncaught: ${error.message}`));
    tab.on('console', (message) => {
      if (/error|warn/.test(message.type()) && !SNAPSHOT_ADVICE.test(message.text()))
        complaints.push(`console: ${message.text()}`);
    });
  });
  after(() => browser.close());

  /** A surface for painting shows nothing until someone has. */
  async function photographAfterUse(canvas) {
    const untouched = await canvas.evaluate(photograph);
    if (untouched.isVaried || untouched.messages.length) return untouched;
    await canvas.scrollIntoView();
    const box = await canvas.boundingBox();
    if (!box) return untouched;
    await tab.mouse.move(box.x + box.width * 0.3, box.y + box.height * 0.4);
    await tab.mouse.down();
    await tab.mouse.move(box.x + box.width * 0.7, box.y + box.height * 0.6, { steps: 3 });
    await tab.mouse.up();
    // Left there, it would hover over the next page.
    await tab.mouse.move(0, 0);
    return canvas.evaluate(photograph);
  }

  function assertQuiet(messages = [], expected) {
    const unexpected = [...messages, ...complaints.splice(0)].filter(
      (text) => !expected?.test(text),
    );
    assert.deepEqual(unexpected, []);
  }

  return {
    evaluate: (...args) => tab.evaluate(...args),
    async open(path) {
      await tab.goto('about:blank');
      complaints.length = 0;
      await tab.goto(pathToFileURL(path).href, { timeout: 120_000 });
    },
    assertQuiet,
    /**
     * Every canvas, in frames too, has drawn something, and one at least more than a flat colour.
     * Gives their pictures, with none for a canvas that says what `mayFailWith` matches.
     */
    async assertDrew({ mayBeFlat = false, mayFailWith } = {}) {
      await tab.evaluate(settlePage);
      const canvases = [];
      for await (const canvas of shownCanvases(tab))
        canvases.push(await photographAfterUse(canvas));
      assertQuiet(
        canvases.flatMap(({ messages }) => messages),
        mayFailWith,
      );
      assert.ok(canvases.length, 'it shows no canvas');
      assert.ok(mayBeFlat || canvases.some(({ isVaried }) => isVaried), 'it is one flat colour');
      return canvases.map(({ messages, isEmpty, picture }, i) => {
        if (messages.length) return undefined;
        assert.ok(!isEmpty, `canvas ${i + 1} is empty`);
        return shrink({ ...picture, data: Buffer.from(picture.data, 'base64') });
      });
    },
  };
}
