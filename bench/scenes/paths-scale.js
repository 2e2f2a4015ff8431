import { blobContestants, blobInput, toAndFro } from '../shared/blobs.js';

const paths = { radius: 2, pan: toAndFro(1.37), framesPerTurn: 1 };

export default {
  title: 'Ten times the paths, all in view and panned',
  cases: { '10k': { ...paths, count: 10_000 }, '100k': { ...paths, count: 100_000 } },
  input: blobInput,
  contestants: { ours: blobContestants.ours },
  targets: Object.entries({
    frame: 'whole frame',
    setUp: 'set-up',
    heap: 'heap',
    glBytes: 'GL storage',
  }).map(([figure, name]) => ({
    claim: `${name} a path, 100k ÷ 10k`,
    measure: (results) => results('100k', 'ours')[figure] / 10 / results('10k', 'ours')[figure],
    atMost: 1.3,
  })),
};
