import { expect } from 'chai';
import { DirtyRanges } from './dirty-ranges.js';

function uploads(added: number[][]): number[][] {
  const sent: number[][] = [];
  const dirty = new DirtyRanges();
  const data = new Uint8Array(0);
  dirty.flush({ upload() {} }, data, 0);
  for (const [start, end] of added) dirty.add(start, end);
  dirty.flush({ upload: (_, start, end) => sent.push([start, end]) }, data, 2 ** 28, true);
  return sent;
}

const ranges = (text: string) => text.split(' ').map((range) => range.split('-').map(Number));

describe('dirty ranges', () => {
  for (const [added, sent] of [
    ['0-4 4-8 2-3', '0-8'],
    ['9-12 0-4 4-6 11-14', '0-6 9-14'],
    ['5-5 7-8', '7-8'],
    ['3-9000000 9000000-9000004 1-2', '1-2 3-9000004'],
  ])
    it(`sends ${added} as ${sent}`, () =>
      expect(uploads(ranges(added))).to.deep.equal(ranges(sent)));
});
