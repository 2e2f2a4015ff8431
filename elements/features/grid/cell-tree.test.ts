import { expect } from 'chai';
import fc from 'fast-check';
import { CELL_RANGE, CellTree, type CellWindow } from './cell-tree.js';

const near = (middle: number) => fc.integer({ min: middle - 3, max: middle + 3 });
const index = fc.oneof(near(0), near(1e9), near(3 - CELL_RANGE), near(CELL_RANGE - 4));
const edits = fc.array(fc.tuple(index, index, fc.constantFrom(0, 1, 0xffffffff)), {
  size: 'large',
});

function listed(tree: CellTree, within?: CellWindow) {
  const found: Record<string, number> = {};
  tree.forEach((x, y, value) => (found[`${x} ${y}`] = value), within);
  return found;
}

describe('CellTree', () => {
  it('holds what a map would, and looks the same from afar however it came about', () => {
    const property = fc.property(edits, fc.nat(40), (steps, level) => {
      const [tree, fresh] = [new CellTree(), new CellTree()];
      const model: Record<string, number> = {};
      for (const [x, y, value] of steps) {
        expect(tree.set(x, y, value)).to.equal(model[`${x} ${y}`] ?? 0);
        expect(tree.get(x, y)).to.equal(value);
        if (value) model[`${x} ${y}`] = value;
        else delete model[`${x} ${y}`];
      }
      expect(listed(tree)).to.deep.equal(model);
      const blocks = new Set<string>();
      tree.forEach((x, y, value) => {
        fresh.set(x, y, value);
        const block = [x, y].map((at) => Math.floor(at / 2 ** level));
        if (block.every((at) => at >= -2 && at < 2)) blocks.add(block.join(' '));
      });
      const window = { level, left: -2, top: -2, width: 4, height: 4 };
      expect(Object.keys(listed(tree, window)).sort()).to.deep.equal([...blocks].sort());
      expect(listed(tree, window)).to.deep.equal(listed(fresh, window));
    });
    fc.assert(property, { seed: 6, numRuns: 60 });
  });

  it('takes under 14 bytes a cell in a patch and under 64 along a line, and reuses what is cleared', () => {
    const [patch, line] = [new CellTree(), new CellTree()];
    const count = 40_000;
    for (let i = 0; i < count; i++) {
      patch.set(1e9 + (i % 200), Math.floor(i / 200), 1);
      line.set(i, i, 1);
    }
    expect(patch.bytes / count).to.be.below(14);
    expect(line.bytes / count).to.be.below(64);
    const { bytes } = line;
    for (let i = 0; i < count; i++) line.set(i, i, 0);
    expect(line.isEmpty).to.equal(true);
    for (let i = 0; i < count; i++) line.set(-i, 5, 1);
    expect(line.bytes).to.equal(bytes);
  });
});
