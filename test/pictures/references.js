// The recorded pictures: `name.png` is a page's first canvas, `name.2.png` its second, and so on.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';
import { fromRoot } from '../../scripts/lib/paths.js';
import { compare } from './picture.js';

/** Other systems bring their own fonts, and a real GPU draws edges its own way. */
export const isComparable = process.platform === 'linux' && process.env.CHROME_FLAGS === undefined;

function save(path, picture) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, PNG.sync.write(picture, { deflateStrategy: 0 }));
}

const fileOf = (name, index) => `${name}${index ? `.${index + 1}` : ''}.png`;

/** Pictures in `folder`. Checks leave what differs in `failures`, or with `records` mend the folder. */
export function references({
  folder = fromRoot('test/pictures/references'),
  failures = fromRoot('.cache/pictures'),
  records = Boolean(process.env.RECORD_PICTURES),
} = {}) {
  /** A picture within the tolerance is not recorded again, so the history holds real changes only. */
  function faultsOf(file, picture) {
    const path = join(folder, file);
    const [actual, difference] = ['actual', 'difference'].map((kind) =>
      join(failures, file.replace(/png$/, `${kind}.png`)),
    );
    for (const old of [actual, difference]) rmSync(old, { force: true });
    const mismatch = existsSync(path)
      ? compare(picture, PNG.sync.read(readFileSync(path)))
      : { fault: 'it was never recorded' };
    if (!mismatch) return [];
    save(records ? path : actual, picture);
    if (records) return [];
    if (mismatch.map) save(difference, mismatch.map);
    return [`${file}: ${mismatch.fault}. See ${actual}`];
  }

  function faultsOfUnused(file) {
    if (!records) return [`${file}: no canvas shows it any more.`];
    rmSync(join(folder, file));
    return [];
  }

  function assertNone(faults) {
    const advice = 'If that is meant, run `npm run pictures`.';
    assert.ok(!faults.length, [...faults, advice].join('\n'));
  }

  return {
    /** A page's pictures are those recorded. A canvas that gave none is passed over. */
    assertMatch(name, pictures) {
      if (!isComparable) return;
      const faults = pictures.flatMap((it, i) => (it ? faultsOf(fileOf(name, i), it) : []));
      for (let i = pictures.length; existsSync(join(folder, fileOf(name, i))); i++)
        faults.push(...faultsOfUnused(fileOf(name, i)));
      assertNone(faults);
    },
    /** The folder `group` holds pictures of these pages only. */
    assertOnly(group, names) {
      const unused = readdirSync(join(folder, group), { recursive: true })
        .filter((file) => file.endsWith('.png'))
        .map((file) => `${group}/${file}`.replaceAll('\\', '/'))
        .filter((file) => !names.includes(file.replace(/(\.\d+)?\.png$/, '')));
      assertNone(unused.flatMap(faultsOfUnused));
    },
  };
}
