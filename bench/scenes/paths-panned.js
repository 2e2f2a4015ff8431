import { blobContestants, blobInput, toAndFro } from '../shared/blobs.js';
import { ratio } from '../shared/targets.js';

const paths = { count: 10_000, radius: 5, framesPerTurn: 1, meanDifference: 12 };

export default {
  title: '10,000 filled and stroked curved paths, panned',
  cases: {
    // Every frame must be drawn anew.
    fractions: { ...paths, pan: toAndFro(1.37) },
    // As by a mouse. Our layer shows its cached pixels again.
    'whole-pixels': { ...paths, pan: toAndFro(2), only: ['canvas2d', 'ours'] },
  },
  input: blobInput,
  contestants: blobContestants,
  targets: [
    {
      claim: 'whole frame, PixiJS ÷ ours',
      measure: ratio('fractions', 'frame', 'pixi', 'ours'),
      atLeast: 2,
    },
    ...['canvas2d', 'svg'].map((peer) => ({
      claim: `whole frame, ${peer} ÷ ours (a target on a GPU only)`,
      measure: ratio('fractions', 'frame', peer, 'ours'),
      atLeast: 2,
    })),
    {
      claim: 'bytes uploaded a frame',
      measure: (results) => results('fractions', 'ours').uploaded,
      atMost: 0,
    },
  ],
};
