import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../../scripts/lib/paths.js';
import { isComparable, references } from '../pictures/references.js';
import { visitor } from './visitor.js';

const DOT = '<vector-path d="M 300 20 h 4 v 4 h -4 Z" fill="gray"></vector-path>';
const HAIR = '<vector-path d="M 20 220 h 40" stroke="gray" stroke-width="0.5"></vector-path>';
const SCENE = `<shader-canvas width="360" height="240">
  <clear-buffers color="white"></clear-buffers>
  <path-layer><vector-path d="M 40 40 h 30 v 30 Z" fill="#4080c0"></vector-path>${DOT}${HAIR}</path-layer>
  <text-label x="100" y="130" font="16px sans-serif">Label 1</text-label>
</shader-canvas>`;

describe('the comparison of pictures', { skip: !isComparable, timeout: 600_000 }, () => {
  const reader = visitor({ pixelRatio: 2 });
  mkdirSync(fromRoot('.cache'), { recursive: true });
  const root = mkdtempSync(fromRoot('.cache/comparison-'));
  after(() => rmSync(root, { recursive: true }));
  const [folder, failures] = [join(root, 'references'), join(root, 'failures')];
  const [recorder, checker] = [true, false].map((records) =>
    references({ folder, failures, records }),
  );

  async function picturesOf(html) {
    const library = pathToFileURL(fromRoot('dist/shader-elements.min.js'));
    writeFileSync(
      join(root, 'page.html'),
      `<!doctype html><script src="${library}"></script>${html}`,
    );
    await reader.open(join(root, 'page.html'));
    return reader.assertDrew();
  }

  it('passes a second visit, and only once there is a recording', async () => {
    const first = await picturesOf(SCENE);
    assert.throws(() => checker.assertMatch('page', first), /never recorded/);
    recorder.assertMatch('page', first);
    checker.assertMatch('page', await picturesOf(SCENE));
    assert.deepEqual(readdirSync(failures), []);
  });

  for (const [fault, from, to] of [
    ['a missing shape of four pixels', DOT, ''],
    ['a missing hairline', HAIR, ''],
    ['a colour that is 8 levels off', '#4080c0', '#4088c0'],
    ['a shape that has moved by a pixel', 'M 40 40', 'M 41 40'],
    ['a wrong digit', 'Label 1', 'Label 7'],
  ]) {
    it(`fails ${fault}, and shows it`, async () => {
      const pictures = await picturesOf(SCENE.replace(from, to));
      assert.throws(() => checker.assertMatch('page', pictures), /pixels differ/);
      assert.deepEqual(readdirSync(failures), ['page.actual.png', 'page.difference.png']);
    });
  }

  it('fails a picture that nothing shows any more, until the next recording', async () => {
    const [picture] = await picturesOf(SCENE);
    for (const name of ['group/kept', 'group/gone']) recorder.assertMatch(name, [picture, picture]);
    assert.throws(() => checker.assertMatch('group/kept', [picture]), /kept\.2\.png: no canvas/);
    assert.throws(() => checker.assertOnly('group', ['group/kept']), /gone\.png: no canvas/);
    recorder.assertMatch('group/kept', [picture]);
    recorder.assertOnly('group', ['group/kept']);
    assert.deepEqual(readdirSync(join(folder, 'group')), ['kept.png']);
  });
});
