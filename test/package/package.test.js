import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { rollup } from 'rollup';
import { launchChromium } from '../../scripts/lib/chromium.js';
import { fromRoot } from '../../scripts/lib/paths.js';
import { commitWorkTree, execute, installInNewProject, packTarball } from './consumer.js';
import { assertManualTagWorks, manualTag } from './manual-tag.js';

const firstScene = readFileSync(new URL('first-scene.html', import.meta.url), 'utf8');
const entries = ['shader-elements', 'shader-elements/core'];
const classicScripts = ['shader-elements.min.js', 'shader-elements.core.min.js'];

const tomato = [255, 99, 71, 255];
const white = [255, 255, 255, 255];
/** The middle of each of the three triangles, a gap between them, and a corner. */
const expectedPixels = [
  { x: 100, y: 160, color: tomato },
  { x: 200, y: 160, color: tomato },
  { x: 300, y: 160, color: tomato },
  { x: 150, y: 160, color: white },
  { x: 5, y: 5, color: white },
];

async function readCanvas(canvas, points) {
  await canvas.updateComplete;
  const { data, width } = await canvas.toImageData();
  return {
    messages: canvas.diagnostics.map(({ message }) => message),
    colors: points.map(({ x, y }) => [...data.subarray((y * width + x) * 4).slice(0, 4)]),
  };
}

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

async function assertDrawsFirstScene(project, scriptTag) {
  const file = join(project, 'index.html');
  writeFileSync(file, `<!doctype html>\n${scriptTag}\n${firstScene}`);
  const page = await browser.newPage();
  const uncaught = [];
  page.on('pageerror', (error) => uncaught.push(error.message));
  await page.goto(pathToFileURL(file).href);
  assert.deepEqual(uncaught, []);
  const { messages, colors } = await page.$eval('shader-canvas', readCanvas, expectedPixels);
  await page.close();
  assert.deepEqual(messages, []);
  expectedPixels.forEach(({ x, y, color }, index) => {
    const isClose = color.every((value, channel) => Math.abs(value - colors[index][channel]) <= 1);
    assert.ok(isClose, `(${x}, ${y}) is ${colors[index]}, not ${color}`);
  });
}

/** A bare import, bundled with tree shaking: it draws only if `sideEffects` is right. */
async function bundleModule(project, code) {
  const input = join(project, 'main.js');
  writeFileSync(input, code);
  const plugins = [nodeResolve({ browser: true, rootDir: project })];
  const bundle = await rollup({ input, plugins, logLevel: 'silent' });
  await bundle.write({ file: join(project, 'bundle.js'), format: 'iife' });
  await bundle.close();
}

const sources = { 'npm pack': packTarball, 'a git URL': commitWorkTree };

for (const [source, makeDependency] of Object.entries(sources)) {
  describe(`installed from ${source}`, () => {
    let folder;
    let project;
    before(() => {
      folder = mkdtempSync(join(tmpdir(), 'package-test-'));
      project = installInNewProject(folder, makeDependency(folder));
    });
    after(() => rmSync(folder, { recursive: true, force: true }));

    for (const script of classicScripts) {
      it(`draws from file:// with ${script}`, () =>
        assertDrawsFirstScene(
          project,
          `<script src="node_modules/shader-elements/dist/${script}"></script>`,
        ));
    }

    for (const script of ['shader-elements.auto.js', 'shader-elements.min.js']) {
      it(`runs the manual's own tag from a classic script, beside ${script}`, () => {
        assert.ok(manualTag.lines < 60, `it has ${manualTag.lines} lines`);
        const library = `<script src="node_modules/shader-elements/dist/${script}"></script>`;
        return assertManualTagWorks(browser, project, library + manualTag.asClassicScript);
      });
    }

    it("runs the manual's own tag as a module", async () => {
      await bundleModule(project, manualTag.asModule);
      await assertManualTagWorks(browser, project, '<script defer src="bundle.js"></script>');
    });

    for (const entry of entries) {
      it(`draws through the ES modules of ${entry}`, async () => {
        await bundleModule(project, `import '${entry}';`);
        await assertDrawsFirstScene(project, '<script defer src="bundle.js"></script>');
      });

      it(`imports ${entry} in Node`, () => {
        execute(project, process.execPath, '--input-type=module', '-e', `import '${entry}';`);
      });

      it(`has types for ${entry}`, () => {
        writeFileSync(
          join(project, 'typed.ts'),
          `import * as library from '${entry}';
           export const names: string[] = Object.keys(library);
           export const picture: Promise<ImageData> =
             document.createElement('shader-canvas').toImageData();`,
        );
        const tsc = fromRoot('node_modules/typescript/bin/tsc');
        const options = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
        execute(project, process.execPath, tsc, ...options, 'typed.ts');
      });
    }
  });
}
