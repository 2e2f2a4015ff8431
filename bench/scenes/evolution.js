import { loadScript } from '../page/libraries.js';
import {
  climber,
  drawWithAtlas,
  drawWithCanvas,
  drawWithOneShader,
  redrawnError,
  side,
} from '../shared/hill-climbing.js';
import { addCanvas } from '../shared/raw.js';
import { ratio } from '../shared/targets.js';

/** The mean squared error to reach, and the milliseconds after which a contestant gives up. */
const goal = 500;
const patience = 5000;
const turnMilliseconds = 150;

/** Our element, paused. Its first circles are everyone's. */
async function prepare(engine) {
  await Promise.all(
    ['/dist/circle-evolution.min.js', '/examples/data/portrait.js'].map(loadScript),
  );
  const element = Object.assign(document.createElement('circle-evolution'), {
    src: '#portrait',
    paused: true,
    engine,
  });
  await document.body.appendChild(element).updateComplete;
  const context = addCanvas(side).getContext('2d');
  context.drawImage(document.getElementById('portrait'), 0, 0);
  return { element, canvas: context.canvas, target: context.getImageData(0, 0, side, side).data };
}

/**
 * The set-up is the race, and each frame then climbs on for a fixed time. No two contestants find the same
 * circles, so each shows the photograph, and its error is checked against a redrawing in place of its picture.
 */
async function compete({ climb, mutations, error, picture }, { canvas, target }) {
  const start = performance.now();
  await climb(() => error() <= goal || performance.now() - start > patience);
  const race = error() <= goal ? performance.now() - start : undefined;
  const redrawn = redrawnError(picture(), target);
  if (Math.abs(redrawn / error() - 1) > 0.03)
    throw new Error(`It reports an error of ${error()}, and has ${redrawn}`);
  let rate;
  return {
    async frame() {
      const [began, before] = [performance.now(), mutations()];
      await climb(() => performance.now() - began > turnMilliseconds);
      rate = ((mutations() - before) * 1000) / (performance.now() - began);
    },
    canvases: () => [canvas],
    counts: () => ({ mutations: rate, race }),
  };
}

const peer = (method) => ({
  async setUp() {
    const prepared = await prepare('cpu');
    const peer = climber(prepared.element.toJSON(), prepared.target, method);
    function climb(isDone) {
      while (!isDone()) peer.step();
    }
    return compete({ ...peer, climb }, prepared);
  },
});

/** As a page has it: in slices, showing its progress, and yielding in between. */
const ours = (engine) => ({
  library: 'ours',
  async setUp() {
    const prepared = await prepare(engine);
    const { element } = prepared;
    async function climb(isDone) {
      while (!isDone()) await element.evolve(4000);
    }
    return compete(
      {
        climb,
        mutations: () => element.mutations,
        error: () => element.error,
        picture: () => element.toJSON(),
      },
      prepared,
    );
  },
});

const against = (where, name, atLeast) => [
  {
    claim: `${where}: mutations a second, ours ÷ ${name}`,
    measure: ratio('portrait', 'mutations', 'ours', name),
    atLeast,
  },
  {
    // For a peer that gave up, this is a lower bound.
    claim: `${where}: time to an error of ${goal}, ${name} ÷ ours`,
    measure: (results) =>
      (results('portrait', name).mutations && (results('portrait', name).race || patience)) /
      results('portrait', 'ours').race,
    atLeast,
  },
];

export default {
  title: 'Evolving 256 circles on 256 × 256 pixels',
  cases: { portrait: { framesPerTurn: 1 } },
  contestants: {
    'canvas-whole': peer({ createDraw: drawWithCanvas }),
    'canvas-region': peer({ createDraw: drawWithCanvas, byRegion: true }),
    'one-shader': peer({ createDraw: drawWithOneShader }),
    'raw-regions': peer({ createDraw: drawWithAtlas, byRegion: true, batch: 32 }),
    'ours-cpu': ours('cpu'),
    ours: ours('auto'),
  },
  targets: [
    ...against('for a GPU', 'raw-regions', 2),
    ...against('for software', 'canvas-whole', 10),
    ...against('for software', 'canvas-region', 1),
  ],
};
