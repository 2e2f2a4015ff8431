// npm run gallery [-- --all | page…]: examples/index.html, with the thumbnails that are missing or named.
// It photographs the pages as they are, so build first.
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { indexPage } from './gallery/index-page.js';
import { examplePages } from './gallery/pages.js';
import { saveThumbnail } from './gallery/thumbnail.js';
import { launchChromium } from './lib/chromium.js';
import { fromRoot } from './lib/paths.js';
import { fail } from './lib/run.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { all: { type: 'boolean' } },
});
if (!existsSync(fromRoot('dist/shader-elements.min.js'))) fail('Run `npm run build` first.');

const pages = examplePages();
writeFileSync(fromRoot('examples/index.html'), indexPage(pages));

mkdirSync(fromRoot('examples/thumbnails'), { recursive: true });
for (const file of readdirSync(fromRoot('examples/thumbnails'))) {
  if (!pages.some(({ thumbnail }) => basename(thumbnail) === file))
    rmSync(fromRoot(`examples/thumbnails/${file}`));
}

const isWanted = ({ file, thumbnail }) =>
  values.all ||
  positionals.some((name) => basename(name, '.html') === basename(file, '.html')) ||
  !existsSync(fromRoot(`examples/${thumbnail}`));

const browser = await launchChromium();
const tab = await browser.newPage();
await tab.setViewport({ width: 1000, height: 900 });
for (const page of pages.filter(isWanted)) {
  try {
    await saveThumbnail(tab, page);
    console.log(`examples/${page.thumbnail}`);
  } catch (error) {
    console.error(`examples/${page.file}: ${error.message}`);
    process.exitCode = 1;
  }
}
await browser.close();
