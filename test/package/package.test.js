import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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
const entries = [
  'shader-elements',
  'shader-elements/core',
  'shader-elements/base',
  'shader-elements/sprites',
];
const classicScripts = [
  'shader-elements.auto.js',
  'shader-elements.min.js',
  'shader-elements.core.min.js',
];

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
  const { output } = await bundle.write({ file: join(project, 'bundle.js'), format: 'iife' });
  await bundle.close();
  return output[0];
}

const bundleImport = (project, entry) => bundleModule(project, `import '${entry}';`);

const knownTags = JSON.parse(
  readFileSync(fromRoot('editors/vscode.html-data.json'), 'utf8'),
).tags.map(({ name }) => name);
/** The tags that a bundle declares. */
const tagsIn = ({ code }) => knownTags.filter((name) => code.includes(`name: '${name}'`)).sort();

function assertTypeChecks(project, source) {
  writeFileSync(join(project, 'typed.ts'), source);
  const tsc = fromRoot('node_modules/typescript/bin/tsc');
  const options = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
  execute(project, process.execPath, tsc, ...options, 'typed.ts');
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

    it('brings no CodeMirror, and still has the editor with its types', async () => {
      assert.ok(!existsSync(join(project, 'node_modules/@codemirror')));
      const { imports, code } = await bundleImport(project, 'shader-elements/teaching');
      assert.deepEqual(imports, []);
      assert.ok(code.includes('cm-content'));
      assertTypeChecks(
        project,
        `import 'shader-elements/teaching';
         export const markup: string = document.createElement('live-example').value;`,
      );
    });

    for (const [feature, tags] of Object.entries({
      sprites: ['point-sprites'],
      paths: ['path-layer', 'vector-path'],
      cameras: ['camera-2d', 'camera-3d'],
    })) {
      it(`bundles of shader-elements/${feature} only its own tags and those of the base`, async () => {
        const base = tagsIn(await bundleImport(project, 'shader-elements/base'));
        const all = tagsIn(await bundleImport(project, `shader-elements/${feature}`));
        assert.ok(base.includes('draw-arrays'));
        assert.deepEqual(all, [...base, ...tags].sort());
      });
    }

    it("has a feature's types, and the extension API's", () =>
      assertTypeChecks(
        project,
        `import 'shader-elements/paths';
         export { defineTag, register } from 'shader-elements/extend';
         document.createElement('vector-path').strokeWidth = 2;`,
      ));

    it('has an entry for each folder, which docs/loading.md names', () => {
      const installed = join(project, 'node_modules/shader-elements');
      const manual = readFileSync(join(installed, 'docs/loading.md'), 'utf8');
      const names = readdirSync(join(installed, 'dist/features')).flatMap(
        (file) => /^(.*)\.js$/.exec(file)?.[1] ?? [],
      );
      assert.deepEqual(
        names.filter((name) => !manual.includes(`\`${name}\``)),
        [],
      );
      const imports = names.map((name) => `import 'shader-elements/${name}';`).join('');
      execute(project, process.execPath, '--input-type=module', '-e', imports);
    });

    for (const entry of entries) {
      it(`draws through the ES modules of ${entry}`, async () => {
        await bundleImport(project, entry);
        await assertDrawsFirstScene(project, '<script defer src="bundle.js"></script>');
      });

      it(`imports ${entry} in Node`, () => {
        execute(project, process.execPath, '--input-type=module', '-e', `import '${entry}';`);
      });

      it(`has types for ${entry}`, () =>
        assertTypeChecks(
          project,
          `import * as library from '${entry}';
           export const names: string[] = Object.keys(library);
           export const picture: Promise<ImageData> =
             document.createElement('shader-canvas').toImageData();`,
        ));
    }
  });
}
