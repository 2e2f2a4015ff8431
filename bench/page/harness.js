// Runs one contestant of one scene in this page, a step at a time as the runner asks.
import { contextAttributes } from '../shared/raw.js';
import { census, contextOf } from './gl-census.js';
import { libraries } from './libraries.js';
import { takePicture, waitForPixels } from './readback.js';

let setUpContestant;
let running;
let frameNumber = 0;

/** Lets the browser present, so that this work does not fall into the next contestant's time. */
async function settle() {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}

function checkFairness(canvases) {
  if (!crossOriginIsolated) throw new Error('Timers are coarse without cross-origin isolation');
  for (const canvas of canvases) {
    const actual = contextOf.get(canvas)?.getContextAttributes() ?? contextAttributes;
    for (const [name, value] of Object.entries(contextAttributes)) {
      if (actual[name] !== value) throw new Error(`The context has ${name}: ${actual[name]}`);
    }
  }
}

window.harness = {
  async load(sceneName, caseName, contestantName) {
    const scene = (await import(`../scenes/${sceneName}.js`)).default;
    const { library, setUp } = scene.contestants[contestantName];
    const parameters = scene.cases[caseName];
    const input = { ...parameters, ...scene.input?.(parameters) };
    const loaded = await libraries[library]?.();
    setUpContestant = () => setUp(input, loaded);
  },

  async setUp() {
    const start = performance.now();
    running = await setUpContestant();
    waitForPixels(running.canvases());
    const setUp = performance.now() - start;
    checkFairness(running.canvases());
    await settle();
    const { contexts, links, glBytes } = census;
    return { setUp, contexts, links, glBytes, tags: running.tags?.() };
  },

  async timeFrames(count) {
    const canvases = running.canvases();
    const samples = [];
    while (samples.length < count) {
      const allocationsBefore = census.allocations;
      const start = performance.now();
      // The await charges the contestant with the microtasks that it queued.
      await running.frame(++frameNumber);
      const script = performance.now() - start;
      waitForPixels(canvases);
      const frame = performance.now() - start;
      const allocations = census.allocations - allocationsBefore;
      samples.push({ script, frame, allocations, ...running.counts?.() });
    }
    await settle();
    return samples;
  },

  /** Frames with no bookkeeping of ours, for a profiler to watch. */
  async runFrames(count) {
    const canvases = running.canvases();
    for (let done = 0; done < count; done++) {
      await running.frame(++frameNumber);
      waitForPixels(canvases);
    }
  },

  /** The same in one timer callback, which is what the browser counts as script. */
  runFramesAsScript(count) {
    const canvases = running.canvases();
    return new Promise((resolve) =>
      setTimeout(() => {
        for (let done = 0; done < count; done++) {
          running.frame(++frameNumber);
          waitForPixels(canvases);
        }
        resolve();
      }),
    ).then(settle);
  },

  picture() {
    // In the same task as the frame, before the drawing buffer is handed to the compositor.
    running.frame(++frameNumber);
    // For scenes whose frames do not draw.
    running.redraw?.();
    return takePicture(running.canvases());
  },
};
