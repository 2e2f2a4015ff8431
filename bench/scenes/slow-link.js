import { loading } from '../shared/loading.js';
import { ratio } from '../shared/targets.js';
import draws from './draws.js';

const link = { download: 1_600_000 / 8, upload: 750_000 / 8, latency: 150 };

export default {
  title: 'From asking for the gzipped script to a triangle, at 1.6 Mbit/s with 150 ms of latency',
  cases: { triangle: { count: 1, link, framesPerTurn: 2, setUps: 5 } },
  input: draws.input,
  contestants: {
    three: loading('three', '/gzipped/three.js', 'THREE'),
    ours: loading('ours', '/gzipped/shader-elements.auto.js'),
  },
  targets: [
    {
      claim: 'first picture, tree-shaken three ÷ ours',
      measure: ratio('triangle', 'setUp', 'three', 'ours'),
      atLeast: 1.8,
    },
  ],
};
