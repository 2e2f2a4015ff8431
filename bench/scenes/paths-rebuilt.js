import { blobContestants, blobInput } from '../shared/blobs.js';
import { ratio } from '../shared/targets.js';

export default {
  title: '400 paths rebuilt on every frame',
  cases: {
    400: {
      count: 400,
      radius: 12,
      rebuilds: true,
      framesPerTurn: 10,
      measuresCpu: true,
      meanDifference: 6,
    },
  },
  input: blobInput,
  contestants: blobContestants,
  targets: [
    {
      claim: 'whole frame, PixiJS ÷ ours',
      measure: ratio('400', 'frame', 'pixi', 'ours'),
      atLeast: 2,
    },
    {
      claim: 'main-thread CPU, PixiJS ÷ ours',
      measure: ratio('400', 'cpu', 'pixi', 'ours'),
      atLeast: 3,
    },
  ],
};
