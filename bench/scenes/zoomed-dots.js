import { input, memoryTarget, ours, three } from '../shared/dots.js';
import { ratio } from '../shared/targets.js';

export default {
  title: 'Still dots, zoomed to 1% of their area and panned',
  cases: { '1m': { count: 1_000_000, zoom: 10, framesPerTurn: 6 } },
  input,
  contestants: { three, ours },
  targets: [
    {
      claim: 'whole frame, three ÷ ours',
      measure: ratio('1m', 'frame', 'three', 'ours'),
      atLeast: 5,
    },
    memoryTarget('1m', 1_000_000),
  ],
};
