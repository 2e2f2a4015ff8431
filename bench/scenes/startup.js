import { loading } from '../shared/loading.js';
import { ratio } from '../shared/targets.js';
import draws from './draws.js';

export default {
  title: 'From asking for the script to the first picture, of 20 triangles, in a new process',
  cases: { 20: { count: 20, framesPerTurn: 10, setUps: 5 } },
  input: draws.input,
  contestants: {
    raw: draws.contestants.raw,
    ours: loading('ours', '/shader-elements.js'),
    'ours-core': loading('ours', '/dist/shader-elements.core.min.js'),
    'ours-auto': loading('ours', '/dist/shader-elements.auto.js'),
    regl: loading('regl', '../node_modules/regl/dist/regl.min.js', 'createREGL'),
    aframe: loading('aframe', '../node_modules/aframe/dist/aframe-master.min.js', 'AFRAME'),
  },
  targets: [
    {
      claim: 'first picture, ours ÷ regl',
      measure: ratio('20', 'setUp', 'ours', 'regl'),
      atMost: 2,
    },
  ],
};
