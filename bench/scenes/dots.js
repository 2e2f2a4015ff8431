import { input, memoryTarget, ours, pixi, raw } from '../shared/dots.js';
import { levelWithRaw, ratio } from '../shared/targets.js';

const cases = {
  '1m-panned': { count: 1_000_000, framesPerTurn: 1 },
  '100k-moving': { count: 100_000, moves: true, framesPerTurn: 3 },
};

export default {
  title: 'Antialiased dots, all in view',
  cases,
  input,
  contestants: { raw, ours, pixi },
  targets: [
    ...Object.keys(cases).flatMap((name) => [
      ...levelWithRaw(name),
      {
        claim: `${name}: whole frame, pixi ÷ ours`,
        measure: ratio(name, 'frame', 'pixi', 'ours'),
        atLeast: 2,
      },
    ]),
    memoryTarget('1m-panned', 1_000_000),
  ],
};
