import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { scripts } from '../../rollup.config.js';
import { fromRoot } from '../../scripts/lib/paths.js';
import { visitor } from './visitor.js';

const documents = [
  'README.md',
  ...readdirSync(fromRoot('docs')).map((file) => `docs/${file}`),
].filter((path) => path.endsWith('.md') && existsSync(fromRoot(path)));

const LIBRARY_TAG = /<script[^>]* src="[^"]*shader-elements[^"]*\.js"[^>]*><\/script>/g;
const RUNS_SCRIPT = /<script(?![^>]* type="(glsl|text\/(plain|csv)|application\/json)")/;

/** Each block without the tags that load the library, which name the reader's own paths. */
function blocksIn(path) {
  const text = readFileSync(fromRoot(path), 'utf8');
  return [...text.matchAll(/^ *```html\n([^]*?)^ *```/gm)]
    .map(({ 1: html, index }) => ({
      html: html.replace(LIBRARY_TAG, '').trim(),
      line: text.slice(0, index).split('\n').length,
    }))
    .filter(({ html }) => html);
}

const urlOf = (path) => pathToFileURL(fromRoot(path)).href;
const library = scripts
  .filter(({ entry }) => entry !== 'core')
  .map(({ file }) => `<script src="${urlOf(`dist/${file}`)}"></script>`)
  .join('');

describe('the HTML blocks of the documents', () => {
  const reader = visitor();
  const file = fromRoot(`.cache/block-${process.pid}.html`);
  mkdirSync(dirname(file), { recursive: true });
  after(() => rmSync(file, { force: true }));

  /** Loading a page is the slow part, so blocks that leave nothing behind share one. */
  let reusableFor;
  async function show(path, html) {
    const leavesTraces = RUNS_SCRIPT.test(html) || html.includes('-module');
    if (reusableFor === path && !leavesTraces)
      return reader.evaluate((html) => void (document.body.innerHTML = html), html);
    const head = `<!doctype html><meta charset="utf-8"><base href="${urlOf(path)}">${library}`;
    writeFileSync(file, `${head}<body>${html}`);
    reusableFor = leavesTraces ? undefined : path;
    await reader.open(file);
  }

  for (const path of documents) {
    for (const { html, line } of blocksIn(path)) {
      it(`${path}:${line} draws and says nothing`, { timeout: 120_000 }, async () => {
        await show(path, html);
        // With no background to mistake it for, one flat colour is a picture too.
        await reader.assertDrew({ mayBeFlat: !html.includes('<clear-buffers') });
      });
    }
  }
});
