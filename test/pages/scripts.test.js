import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { after, describe, it } from 'node:test';
import { scripts } from '../../rollup.config.js';
import { fromRoot } from '../../scripts/lib/paths.js';
import { visitor } from './visitor.js';

const read = (path) => readFileSync(fromRoot(path), 'utf8');
const unwrapped = (text) => text.trim().replace(/\s+/g, ' ');

describe('the licences in the scripts', () => {
  const owed = {
    index: [
      'node_modules/gl-matrix/LICENSE.md',
      'node_modules/@mapbox/tiny-sdf/LICENSE.txt',
      'node_modules/d3-time/LICENSE',
    ],
    core: ['node_modules/@lit/reactive-element/LICENSE'],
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
