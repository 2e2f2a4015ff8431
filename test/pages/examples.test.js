import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { indexPage } from '../../scripts/gallery/index-page.js';
import { examplePages } from '../../scripts/gallery/pages.js';
import { fromRoot } from '../../scripts/lib/paths.js';
import { references } from '../pictures/references.js';
import { EXAMPLE_PIXEL_RATIO, examples } from './example-list.js';
import { visitor } from './visitor.js';

const pages = examplePages();

describe('the examples, from file://', () => {
  const reader = visitor({ pixelRatio: EXAMPLE_PIXEL_RATIO });
  const recorded = references();

  async function assertFitsPhone() {
    const excess = await reader.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    assert.ok(excess <= 0, `it is ${excess} pixels wider than a phone`);
  }

  /** A slider that is unseen lies over a drawn one, whose value is in the picture. */
  async function assertSlidersShowValues() {
    const silent = await reader.evaluate(() => {
      const readouts = [...document.querySelectorAll('value-output')].filter(({ textContent }) =>
        /^[^[]*\d/.test(textContent),
      );
      const isShown = ({ id }) =>
        readouts.some((readout) =>
          readout
            .getAttribute('value')
            .split(/[^\w-]/)
            .includes(id),
        );
      return [...document.querySelectorAll('input[type=range]')]
        .filter(
          (slider) => getComputedStyle(slider).opacity !== '0' && !(slider.id && isShown(slider)),
        )
        .map(({ outerHTML }) => outerHTML);
    });
    assert.deepEqual(silent, [], 'these sliders have no <value-output>');
  }

  for (const { name, path } of examples) {
    it(
      `${name} draws as recorded, says nothing, fits a phone and shows its sliders' values`,
      { timeout: 180_000 },
      async () => {
        await reader.open(path);
        recorded.assertMatch(name, await reader.assertDrew());
        await assertFitsPhone();
        await assertSlidersShowValues();
      },
    );
  }

  it('no picture is left of an example that is gone', () =>
    recorded.assertOnly(
      'examples',
      examples.map(({ name }) => name),
    ));

  it('the gallery lists every page, with its thumbnail', async () => {
    const index = fromRoot('examples/index.html');
    assert.ok(readFileSync(index, 'utf8') === indexPage(pages), 'Run `npm run gallery`.');
    const missing = pages.filter(({ thumbnail }) => !existsSync(fromRoot(`examples/${thumbnail}`)));
    assert.deepEqual(missing, []);
    await reader.open(index);
    const links = await reader.evaluate(() =>
      [...document.querySelectorAll('.cards a')].map((link) => link.getAttribute('href')),
    );
    assert.deepEqual(links.sort(), pages.map(({ file }) => file).sort());
    await assertFitsPhone();
    reader.assertQuiet();
  });
});
