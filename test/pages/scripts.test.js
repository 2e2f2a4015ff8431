import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { dirname, join } from 'node:path';
import { after, describe, it } from 'node:test';
import { scripts } from '../../rollup.config.js';
import { fromRoot } from '../../scripts/lib/paths.js';
import { visitor } from './visitor.js';

const read = (path) => readFileSync(fromRoot(path), 'utf8');
const unwrapped = (text) => text.trim().replace(/\s+/g, ' ');
const parts = readdirSync(fromRoot('dist/parts')).flatMap((name) =>
  name.endsWith('.js') ? `parts/${name}` : [],
);
const mapOf = (file) => {
  const [, name] = /^\/\/# sourceMappingURL=(.*)$/m.exec(read(`dist/${file}`));
  return JSON.parse(read(join('dist', dirname(file), name)));
};

describe('the licences in the scripts', () => {
  const owed = {
    index: [
      'node_modules/gl-matrix/LICENSE.md',
      'node_modules/@mapbox/tiny-sdf/LICENSE.txt',
      'node_modules/d3-time/LICENSE',
    ],
    core: [],
    'circle-evolution': ['node_modules/lit-html/LICENSE'],
    teaching: ['node_modules/@codemirror/view/LICENSE', 'node_modules/@lezer/common/LICENSE'],
  };
  for (const { entry, file } of scripts) {
    it(`${file} quotes ours and its packages'`, () => {
      const script = unwrapped(read(`dist/${file}`));
      for (const licence of ['LICENSE', ...owed[entry]])
        assert.ok(script.includes(unwrapped(read(licence))), licence);
      assert.equal(script.includes('Copyright 2000, Silicon Graphics'), entry === 'index');
    });
  }

  it('the auto script and each part quote those of the packages whose code they hold', () => {
    const quoted = new Set();
    for (const file of ['shader-elements.auto.js', ...parts]) {
      const script = unwrapped(read(`dist/${file}`));
      for (const source of mapOf(file).sources) {
        const folder = /node_modules\/(@[^/]+\/)?[^/]+/.exec(source)?.[0];
        if (!folder) continue;
        const licence = readdirSync(fromRoot(folder)).find((name) => /^licen/i.test(name));
        assert.ok(script.includes(unwrapped(read(`${folder}/${licence}`))), `${file}: ${folder}`);
        quoted.add(`${folder}/${licence}`);
      }
    }
    for (const licence of owed.index) assert.ok(quoted.has(licence), licence);
    assert.ok(read('dist/shader-elements.auto.js').includes('MIT License: parts/LICENSE.txt'));
    assert.equal(read('dist/parts/LICENSE.txt'), read('LICENSE'));
    assert.ok(read('dist/parts/paths.js').includes('Copyright 2000, Silicon Graphics'));
  });

  it("the module that holds CodeMirror quotes CodeMirror's", () => {
    const module = unwrapped(read('dist/elements/tools/live-example/codemirror.js'));
    for (const licence of owed.teaching) assert.ok(module.includes(unwrapped(read(licence))));
  });
});

describe('the source maps', () => {
  for (const [file, text] of [
    ['shader-elements.min.js', 'vector-path'],
    ['shader-elements.core.min.js', 'draw-arrays'],
    ['shader-elements.auto.js', 'draw-arrays'],
    ['parts/paths.js', 'vector-path'],
    ['elements/core/draws/draws.js', 'draw-arrays'],
  ]) {
    it(`lead from ${file} to the TypeScript`, () => {
      const lines = read(`dist/${file}`).split('\n');
      const declaration = new RegExp(`name: ?["']${text}["']`);
      const line = lines.findIndex((each) => declaration.test(each));
      const map = mapOf(file);
      const place = new SourceMap(map).findEntry(line, lines[line].search(declaration));
      const source = read(join('dist', dirname(file), place.originalSource));
      assert.match(place.originalSource, /\.ts$/);
      assert.match(source.split('\n')[place.originalLine], declaration);
      assert.equal(map.sourcesContent[map.sources.indexOf(place.originalSource)], source);
    });
  }
});

describe('two scripts in one page', () => {
  const reader = visitor();
  const file = fromRoot(`.cache/scripts-${process.pid}.html`);
  mkdirSync(fromRoot('.cache'), { recursive: true });
  after(() => rmSync(file, { force: true }));

  async function outcome(...names) {
    const tags = names.map((name) => `<script src="../dist/${name}.min.js"></script>`);
    writeFileSync(
      file,
      `<!doctype html>${tags.join('')}<shader-canvas width="8" height="8">
        <clear-buffers color="red"></clear-buffers>
        <sdf-shape fill="blue"><sdf-circle radius="20"></sdf-circle></sdf-shape></shader-canvas>`,
    );
    await reader.open(file);
    return reader.evaluate(async () => {
      const canvas = document.querySelector('shader-canvas');
      const pixel = [...(await canvas.toImageData()).data.slice(0, 4)];
      return { pixel, said: canvas.diagnostics.map(({ message }) => message).join() };
    });
  }

  it('draws everything when the full one comes first, or twice', async () => {
    for (const second of ['shader-elements.core', 'shader-elements'])
      assert.deepEqual(await outcome('shader-elements', second), {
        pixel: [0, 0, 255, 255],
        said: '',
      });
  });

  it('names the cause when the core comes first, and draws what the core can', async () => {
    const { pixel, said } = await outcome('shader-elements.core', 'shader-elements');
    assert.deepEqual(pixel, [255, 0, 0, 255]);
    assert.match(said, /^<sdf-shape>: the first of two .* Load only shader-elements.min.js.$/);
  });
});
