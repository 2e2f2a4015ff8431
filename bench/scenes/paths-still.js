import { blobContestants, blobInput, toAndFro } from '../shared/blobs.js';
import { ratio } from '../shared/targets.js';

const sway = toAndFro(7.3);

export default {
  title: '10,000 unchanged paths under one moving shape',
  cases: {
    '10k': {
      count: 10_000,
      radius: 5,
      disc: (frame) => 256 + sway(frame),
      framesPerTurn: 1,
      meanDifference: 12,
    },
  },
  input: blobInput,
  contestants: blobContestants,
  targets: [
    {
      claim: 'whole frame, Canvas 2D ÷ ours',
      measure: ratio('10k', 'frame', 'canvas2d', 'ours'),
      atLeast: 2,
    },
  ],
};
