import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { autoScript, scripts } from '../../rollup.config.js';
import { fromRoot } from '../../scripts/lib/paths.js';
import { references } from '../pictures/references.js';
import { visitor } from './visitor.js';

const documents = [
  'README.md',
  ...readdirSync(fromRoot('docs')).map((file) => `docs/${file}`),
].filter((path) => path.endsWith('.md') && existsSync(fromRoot(path)));

const LIBRARY_TAG = /<script[^>]* src="[^"]*shader-elements[^"]*\.js"[^>]*><\/script>/g;
const RUNS_SCRIPT = /<script(?![^>]* type="(glsl|text\/(plain|csv)|application\/json)")/;
const WIDGET = /live-example|shader-inspector|frame-stats|circle-evolution|exportWebGL/;

const slug = (text) =>
  text
    .toLowerCase()
    .match(/[a-z\d]+/g)
    .join('-');

/**
 * Each block without the tags that load the library, which name the reader's own paths. It is named
 * by its page and heading, with a number from the second block under a heading on.
 */
function blocksIn(path) {
  const text = readFileSync(fromRoot(path), 'utf8');
  const blocks = [];
  const counts = new Map();
  let heading;
  for (const match of text.matchAll(/^#+ (.*)|^ *```(\w*)\n([^]*?)^ *```/gm)) {
    const [, title, language, code] = match;
    if (title) heading = slug(title);
    const html = language === 'html' && code.replace(LIBRARY_TAG, '').trim();
    if (!html) continue;
    const count = (counts.get(heading) ?? 0) + 1;
    counts.set(heading, count);
    const name = `docs/${basename(path, '.md')}/${heading}${count > 1 ? `_${count}` : ''}`;
    blocks.push({ path, name, html, line: text.slice(0, match.index).split('\n').length });
  }
  return blocks;
}

const blocks = documents.flatMap(blocksIn);

const urlOf = (path) => pathToFileURL(fromRoot(path)).href;
const [fullScript] = scripts;
const extras = scripts.filter(({ yieldsTo }) => !yieldsTo);

for (const main of [fullScript, autoScript]) {
  describe(`the HTML blocks of the documents, with ${main.file}`, () => {
    const reader = visitor();
    const recorded = references(main === autoScript ? { records: false } : {});
    const libraryFor = (html) =>
      [main, ...(main === fullScript || WIDGET.test(html) ? extras : [])]
        .map(({ file }) => `<script src="${urlOf(`dist/${file}`)}"></script>`)
        .join('');
    const file = fromRoot(`.cache/block-${process.pid}.html`);
    mkdirSync(dirname(file), { recursive: true });
    after(() => rmSync(file, { force: true }));

    /** Loading a page is the slow part, so blocks that leave nothing behind share one. */
    let reusableFor;
    async function show(path, html) {
      // With the auto script, each block has to fetch its own parts.
      const leavesTraces =
        main === autoScript || RUNS_SCRIPT.test(html) || html.includes('-module');
      if (reusableFor === path && !leavesTraces)
        return reader.evaluate((html) => void (document.body.innerHTML = html), html);
      const head = `<!doctype html><meta charset="utf-8"><base href="${urlOf(path)}">${libraryFor(html)}`;
      writeFileSync(file, `${head}<body>${html}`);
      reusableFor = leavesTraces ? undefined : path;
      await reader.open(file);
    }

    for (const { path, name, html, line } of blocks) {
      it(
        `${name} (line ${line}) draws as recorded and says nothing`,
        { timeout: 120_000 },
        async () => {
          await show(path, html);
          // With no background to mistake it for, one flat colour is a picture too.
          const mayBeFlat = !html.includes('<clear-buffers');
          recorded.assertMatch(name, await reader.assertDrew({ mayBeFlat }));
        },
      );
    }

    it('no picture is left of a block that is gone', () =>
      recorded.assertOnly(
        'docs',
        blocks.map(({ name }) => name),
      ));
  });
}
